# yaml-language-server: $schema=./schemas/notes.json
# Remarks that go with a reply, and are never its diagnosis.

unsupported-pair:
  if:
    - kubesphere-2-1 and outside-1-13-to-1-17
    - kubesphere-3-0 and outside-1-15-to-1-18
    - kubesphere-3-1 and outside-1-17-to-1-20
    - kubesphere-3-2 and outside-1-19-to-1-22
    - kubesphere-3-3 and outside-1-20-to-1-24
    - kubesphere-3-4 and outside-1-20-to-1-26
  en: >-
    By the way, this Kubernetes version is outside the range that your KubeSphere version supports. That need not be
    the cause here, but it can bring other trouble.
  zh: 另外，你的 Kubernetes 版本不在这个 KubeSphere 版本的支持范围内。这未必是本次故障的原因，但可能带来别的问题。
