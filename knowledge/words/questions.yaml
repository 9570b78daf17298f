# yaml-language-server: $schema=../schemas/words.json
# The questions that come with every fix.

# A clause that does not change what the question beside it asks.
beside-a-question:
  - (before (i|we) (run|do|try|start) (it|this|that)?|(this|it) is (a|our)? (production|prod) (cluster)?)
  - (这是)? (生产|线上) (环境|集群)
