# yaml-language-server: $schema=../schemas/signals.json
# Where the sources disagree on what a KubeSphere release supports, the widest range is used.

kubesphere-2-1: { version: kubesphere, range: "2.1" }
kubesphere-3-0: { version: kubesphere, range: "3.0" }
kubesphere-3-1: { version: kubesphere, range: "3.1" }
kubesphere-3-2: { version: kubesphere, range: "3.2" }
kubesphere-3-3: { version: kubesphere, range: "3.3" }
kubesphere-3-4: { version: kubesphere, range: "3.4" }
outside-1-13-to-1-17: { version: kubernetes, range: "<1.13 || >1.17" }
outside-1-15-to-1-18: { version: kubernetes, range: "<1.15 || >1.18" }
outside-1-17-to-1-20: { version: kubernetes, range: "<1.17 || >1.20" }
outside-1-19-to-1-22: { version: kubernetes, range: "<1.19 || >1.22" }
outside-1-20-to-1-24: { version: kubernetes, range: "<1.20 || >1.24" }
outside-1-20-to-1-26: { version: kubernetes, range: "<1.20 || >1.26" }
