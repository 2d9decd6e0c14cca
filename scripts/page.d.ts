// The globals of the preview's page, for the functions that scripts send there to run.
type PageValue = any;

declare const game: PageValue;
declare const canvas: PageValue;
declare const ui: PageValue;
declare const foundry: PageValue;
declare const preview: PageValue;
declare const Hooks: PageValue;
declare const Roll: PageValue;
declare const getDocumentClass: PageValue;
declare const Handlebars: PageValue;
