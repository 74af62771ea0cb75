import { UNKNOWN } from "@skillwright/program";
import { defineFramework } from "../framework.ts";
import { topicsOn } from "../messages/conventions.ts";

const SUBSCRIBE = "DotNetCore.CAP.CapSubscribeAttribute";

export const cap = defineFramework({
  name: "CAP",
  packages: ["DotNetCore.CAP"],
  scaffolding: { queues: { DefaultGroupName: [] } },
  messages: {
    senders: [
      { on: ["DotNetCore.CAP.ICapPublisher"], methods: ["Publish", "PublishAsync"], topic: 0 },
      { on: ["DotNetCore.CAP.ICapPublisher"], methods: ["PublishDelay", "PublishDelayAsync"], topic: 1 },
    ],
    conventions: {
      words: ["CapSubscribe"],
      ofMember(member, program) {
        const topics = topicsOn(program, member, SUBSCRIBE, 0);
        // With `isPartial`, the class's attribute gives the first part of the topic.
        const header = topics.length > 0 && member.scope.source?.text.slice(member.syntax.start, member.syntax.at);
        const [prefix] =
          header && /isPartial\s*:\s*true|,\s*true\b/.test(header) ? topicsOn(program, member.owner, SUBSCRIBE, 0) : [];
        return topics.map((topic) => ({
          type: member.parameters[0]?.type ?? UNKNOWN,
          topic: prefix && topic ? `${prefix.replace(/\.+$/, "")}.${topic.replace(/^\.+/, "")}` : topic,
        }));
      },
    },
  },
});
