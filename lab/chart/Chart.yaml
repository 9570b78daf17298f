apiVersion: v2
name: redis-ha
description: A look-alike of the redis-ha chart, with its object names, value names, messages, start-up and failover.
version: 0.1.0
appVersion: 7.0.15
