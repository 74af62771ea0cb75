import { posix } from "node:path";
import { activateSkill, readSkillFile, readSkillText, SKILL_FILE, type Skill } from "@skillwright/agent-skills";
import { InputError } from "@skillwright/repo";
import { digestsOf, type FileBytes, type OpenSkill, type SkillSource } from "./source.ts";

export function localSkill(skill: Skill): SkillSource {
  const { name, description, frontmatter, path } = skill;
  return { name, description, frontmatter, location: path, open: async () => open(skill) };
}

/** Whether a skill on disk has exactly the files that a digest stands for. */
export function hasDigest(skill: Skill, digest: string): boolean {
  try {
    return digestsOf(contentsOf(activateSkill(skill))).includes(digest);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function contentsOf(skill: ReturnType<typeof activateSkill>): FileBytes[] {
  const files = skill.files.map((path) => ({ path, bytes: readSkillFile(skill, path) }));
  return [{ path: SKILL_FILE, bytes: skill.bytes }, ...files];
}

function open(found: Skill): OpenSkill {
  const skill = activateSkill(found);
  const contents = contentsOf(skill);
  const [digest] = digestsOf(contents);
  return {
    record: { name: skill.name, version: skill.metadata.version, digest, location: skill.path },
    instructions: skill.instructions,
    allowedTools: skill.allowedTools,
    files: skill.files,
    contents: async () => contents,
    async read(path) {
      const text = readSkillText(skill, path);
      const listed = contents.find((file) => file.path === posix.normalize(path.replaceAll("\\", "/")));
      if (listed && Buffer.compare(listed.bytes, readSkillFile(skill, path)) === 0) return text;
      throw new InputError(`"${path}" has changed since the skill was loaded.`);
    },
  };
}
