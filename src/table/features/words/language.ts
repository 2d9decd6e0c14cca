// For a user whose language is not English.
import { languages } from "../../../foundry/languages.ts";
import { registerMenu } from "../../../foundry/settings.ts";
import { notify, t } from "../../base/index.ts";

export function followLanguage(): void {
  const { lang } = game.i18n;
  if (!languages().some((one) => one.lang === lang)) return;
  // Capitals in our styles go by it: the Turkish i is İ.
  document.documentElement.lang = lang;
  const tell = (): void => notify(t("POOL.Language.About"), "info");
  registerMenu("language", "POOL.Language", "fa-solid fa-language", tell, false);
}
