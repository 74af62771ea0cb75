# MCP Inspector asks for Node 22, so in the main workspace it would make every install on Node 20 warn.
# Only the slow tests run it, and `pnpm test:slow` installs it here.
allowBuilds:
  # Its script is for a checkout of its own sources. The package comes built.
  "@modelcontextprotocol/inspector": false

permissions:
  "@modelcontextprotocol/inspector":
    skills: false
