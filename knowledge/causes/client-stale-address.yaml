# yaml-language-server: $schema=../schemas/causes.json
title:
  en: the client keeps calling an address that a Redis pod no longer has
  zh: 客户端还在连 Redis Pod 以前的地址
why:
  en: A recreated pod has a new IP. The client, or the Sentinel that it asks, still remembers the old one.
  zh: Pod 重建后 IP 会变，而客户端（或它询问的 Sentinel）记着的还是旧 IP。
layer: clients

signals:
  frozen:
    line: Unable to unfreeze entry
  dialled:
    line: ["dial tcp {ip}:6379", "Unable to connect to*{ip}:6379", "EHOSTUNREACH {ip}:6379", "ETIMEDOUT {ip}:6379"]
    except: [127.0.0.1, "{n}:S {n}"]
  not-a-service:
    missing: services
    cell: "{ip}"
    beside: "*redis*"

likely:
  - frozen and not pod-down
  - dialled and not-a-pod and not-a-service and pod-addresses and pods-healthy and not said-external
possible: [frozen]
explains: [network-policy-blocked, pod-network-broken]
ask: [pod-nodes, sentinel-state]
proof:
  from: pod-nodes
  en: no pod has the address in the client's error
  zh: 客户端报错里的地址不属于任何 Pod

fix:
  - does: repair
    en: Restart the client, so that it looks the members up again.
    zh: 重启客户端，让它重新获取各成员的地址。
  - does: note
    en: >-
      To keep it from coming back, update the client's library, and have the members announce host names or Service
      addresses. `SENTINEL RESET`, on one Sentinel at a time, drops the addresses that are gone.
    zh: 要避免再次发生，请升级客户端库，并让各成员通告主机名或 Service 地址。逐个对 Sentinel 执行 `SENTINEL RESET`，可以清掉失效的地址。
check:
  does: look
  en: The client should no longer log that address.
  zh: 客户端日志里不应再出现那个地址。
lab: The lab has no scenario for it, since its client goes through HAProxy.

sources: [https://github.com/redisson/redisson/blob/master/CHANGELOG.md]

examples:
  - is: likely
    post: |
      Redis 的从节点重建以后，应用一直刷这条日志：
      ERROR Unable to unfreeze entry: [client=[addr=redis://10.244.1.8:6379], nodeType=SLAVE] attempt: 3 of 3
  - is: likely
    post: |
      redis: dial tcp 10.244.1.8:6379: connect: no route to host
      $ kubectl -n cache get pods -o wide
      carts-redis-node-0 2/2 Running 0 9m 10.244.1.31 node1
      $ kubectl -n cache get services
      carts-redis ClusterIP 10.96.7.20 <none> 6379/TCP 9d
  - is: none
    post: |
      redis: dial tcp 10.244.1.31:6379: connect: no route to host
      $ kubectl -n cache get pods -o wide
      carts-redis-node-0 2/2 Running 0 9m 10.244.1.31 node1
      $ kubectl -n cache get services
      carts-redis ClusterIP 10.96.7.20 <none> 6379/TCP 9d
