# yaml-language-server: $schema=./schemas/templates.json
# Issue templates: their headings, and the instructions and hints that posters leave in.

kubesphere-forum:
  headings: [操作系统信息, Kubernetes版本信息, 容器运行时, KubeSphere版本信息, 问题是什么]
  boilerplate:
    - ^创建部署问题时
    - ^创建使用问题时
    - ^确保帖子格式
    - ^你只花一分钟
    - ^发帖前请点击
    - "^例如:"
    - ^将*命令执行结果贴在下方
    - ^报错日志是什么*最好有截图

kubesphere-issue:
  headings:
    - Describe the Bug
    - Versions Used
    - Environment
    - How To Reproduce
    - Expected behavior
    - What's your question
    - "Environment: OS & Hardware Information"
    - Error logs or message
    - Installer Version
    - 问题描述
    - 安装环境的硬件配置
    - 错误信息或截图
    - Installer版本
  boilerplate:
    ["^[备注]: <>", ^English only!, ^General remarks$, "^e.g. *", How many nodes and their hardware configuration]

kubekey-issue:
  headings:
    - What is version of KubeKey has the issue?
    - What is your os environment?
    - KubeKey config file
    - A clear and concise description of what happend.
    - Relevant log output
    - Additional information
  boilerplate: ^_No response_$

chart-issue:
  headings:
    - To Reproduce
    - Additional context
    - Version of Helm and Kubernetes
    - Which chart
    - What happened
    - What you expected to happen
    - How to reproduce it
    - Anything else we need to know
  boilerplate:
    - ^A clear and concise description of what the bug is
    - ^A clear and concise description of what you expected
    - ^Add any other context about the problem
    - "^Steps to reproduce the behavior:"
    - Is this a BUG REPORT or FEATURE REQUEST

argocd-issue:
  headings: [Checklist, Screenshots, Version, Logs, Related helm chart, Helm chart version]
  boilerplate: ["^[x] ", "^[ ] ", ^Paste the output from, ^Paste any relevant application logs]
