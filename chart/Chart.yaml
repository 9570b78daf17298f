apiVersion: v2
name: podmedic
description: A Discourse and Flarum bot that diagnoses Redis and redis-ha failures on Kubernetes
version: 0.1.0
appVersion: 0.1.0
