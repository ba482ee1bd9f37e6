"""A team's data folder with no URLs and no releases for one project, in which every text is markup."""

import json

MARKUP = (
    """</script></title>"'><img src=x class=injected onerror=alert(1)> {{ 7*7 }} [a](javascript:b) **c** é"""
)

TEAM_DATA = """
format: 1
project: {id: team, title: TEXT, description: TEXT}
operators: [{id: WARP, category: image, description: TEXT}]
vocabularies: [{id: team, title: TEXT, names: {TEXT: WARP}}]
backends:
- {id: team-npu, title: TEXT, description: TEXT, aliases: [TEXT], reads: [tflite], limits_known: false}
sources: [{id: team-lab, title: TEXT, method: measured, vocabulary: team, credit: TEXT, licence: TEXT}]
listings:
- {source: team-lab, backends: [team-npu], claims: [{name: TEXT, note: TEXT, dtypes: [any]}]}
constraints:
- id: team.warp
  backends: [team-npu]
  operators: [WARP]
  text: TEXT
  advice: TEXT
  messages: [{pattern: injected, example: TEXT, misleads: TEXT}]
- {id: team.all, backends: [team-npu], scope: backend, text: TEXT}
- {id: team.add, backends: [acme-gpu], operators: [ADD], releases: "2.0", text: TEXT}
- id: team.pad
  backends: [acme-cpu]
  operators: [RESHAPE]
  releases: "2.1"
  text: The shape is a constant.
  advice: Freeze the graph.
  messages: [{pattern: not const, example: "reject Op(7): shape is not const - giving up"}]
messages:
- id: team.down
  severity: fatal
  text: TEXT
  advice: TEXT
  patterns: [{pattern: asleep, example: the core is asleep}]
chips: [{id: team-1, title: TEXT, aliases: [TEXT], description: TEXT, targets: [team-npu]}]
""".replace("TEXT", json.dumps(MARKUP))
