// `Ranged 1, Rifles 2, Lockpicking 1`: groups and skills in one list.
import { findNamed, isSameName } from "../../../math/names.ts";
import { Refusal } from "../../../table/base/index.ts";
import {
  asMember,
  type ItemList,
  ItemReader,
  itemsColumn,
  labelOf,
  memberOf,
  readFigure,
  readList,
} from "../../../table/features/index.ts";
import type { Column, Heading, Lookup } from "../../../table/rolls/index.ts";
import type { CreatureData } from "../../data/creature-data.ts";
import { LIMITS } from "../../rules/limits.ts";
import { withCommas } from "../skill-list.ts";
import { groupTerms, head } from "./words.ts";

const SKILL = "stardustSkill";
const groupKey = (id: string): string => `group:${id}`;

export function skillsColumn(): Column<CreatureData> {
  const groups = groupTerms();
  const namesOf = ({ label, aliases }: Heading): string[] => [label, ...aliases];
  const isGroupName = (name: string): boolean => groups.flatMap(namesOf).some((one) => isSameName(one, name));
  const list: ItemList = {
    types: [SKILL],
    takesNew: true,
    isUnique: true,
    numberOf: () => "points",
    // "Area 51" is a name.
    usualNumbers: /^(?:\d|.*\D.*)$/,
    isShadowed: (name) => findNamed(name, groups, namesOf) !== undefined,
  };
  const skills = itemsColumn(head("skills", "STARDUST.Sheet.Skills"), list);
  const groupCalled = (name: string, lookup: Lookup): Heading | undefined =>
    isGroupName(name) || !lookup.find([SKILL], name) ? findNamed(name, groups, namesOf) : undefined;
  const heldGroups = ({ groups: held }: CreatureData): CreatureData["groups"] =>
    held.filter(({ id, points }) => points > 0 && groups.some((group) => group.id === id));

  return {
    ...skills,
    isMember: (header, lookup) => isGroupName(header) || lookup.find([SKILL], header) !== undefined,
    membersLike: (header, lookup) =>
      [...groups.map(({ label }) => label), lookup.nearest([SKILL], header) ?? []].flat(),
    read(cell, actor, reader) {
      const items = new ItemReader(actor, list, reader);
      const isKnown = (name: string): boolean => items.isKnown(name) || groupCalled(name, reader) !== undefined;
      const named = new Set<Heading>();
      for (const typed of readList(cell).flatMap(withCommas)) {
        const member = memberOf(typed, isKnown, list.usualNumbers);
        const group = member.details === undefined ? groupCalled(member.name, reader) : undefined;
        if (!group) {
          items.add(member);
          continue;
        }
        if (named.has(group)) throw new Refusal("POOL.Import.Problem.Twice", { name: group.label });
        named.add(group);
        reader.listed(groupKey(group.id));
        const points = readFigure(member.number ?? "1", { min: 0, max: LIMITS.rerolls });
        const held = actor.system.groups.find(({ id }) => id === group.id);
        if (held) held.points = points;
        else if (points > 0) actor.system.groups.push({ id: group.id, points });
      }
    },
    write(actor, lookup) {
      const points = heldGroups(actor.system).map(({ id, points }) => `${asMember(labelOf(id, groups))} ${points}`);
      return [...points, skills.write(actor, lookup)].filter(Boolean).join(", ");
    },
    members: {
      held: (actor) => [
        ...heldGroups(actor.system).map(({ id }) => ({ key: groupKey(id), name: labelOf(id, groups) })),
        ...skills.members.held(actor),
      ],
      drop(actor, key) {
        actor.system.groups = actor.system.groups.filter(({ id }) => groupKey(id) !== key);
        skills.members.drop(actor, key);
      },
    },
  };
}
