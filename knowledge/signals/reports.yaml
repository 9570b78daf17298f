# yaml-language-server: $schema=../schemas/signals.json
# Faults that posters tell of in their own words, one signal for each cause. None proves more than `likely`.

reported-anti-affinity-unschedulable:
  reports: [anti-affinity, antiaffinity, anti affinity, 反亲和]
  with:
    &unscheduled [
      pending,
      unschedulable,
      "*not be scheduled",
      "*n't be scheduled",
      "*not schedule",
      调度不,
      无法调度,
      调度失败,
    ]
  except: &tried
    - no difference
    - "*n't help"
    - not help
    - no luck
    - ruled out
    - 没用
    - 没有用
    - 也不行
    - 还是不行
    - 排除
  of: [server, proxy]
reported-taint-unschedulable:
  reports: [taint, taints, tainted, 污点]
  with: *unscheduled
  except: *tried
  of: [server, proxy]
reported-insufficient-resources:
  reports:
    - not enough cpu
    - not enough memory
    - not enough resources
    - no node has enough
    - lack of cpu
    - lack of memory
    - lack of resources
    - 资源不足
    - 资源不够
    - cpu*不足
    - 内存不足
    - 内存不够
  with: *unscheduled
  except: *tried
  of: [server, proxy]
reported-node-unhealthy:
  reports:
    - node*is notready
    - node*is not ready
    - node*went notready
    - node*shows notready
    - node*under disk pressure
    - 节点*notready
    - 所在*节点*宕机
    - 所在*节点*挂了
  with: [its node, their node, node it, node that, node where, node hosting, node running, 所在, stuck, terminating]
  except: [came back, is back, recovered, rebooted, after, 恢复, 重启后, 之后, 以后]
  of: [server, proxy]
reported-image-pull-failed:
  reports:
    - "*not pull*image*"
    - "*n't pull*image*"
    - unable to pull*image*
    - fail* to pull*image*
    - image*not be pulled
    - image*n't be pulled
    - image pull* fail*
    - 镜像拉不
    - 镜像拉取失败
    - 镜像下载失败
    - 镜像下载不
    - 拉不到*镜像
    - 拉不下*镜像
    - 拉取*镜像失败
    - 无法拉取*镜像
  except: *tried
  of: [server, proxy]
reported-wrong-architecture:
  reports:
    - image*no arm*
    - image*only*amd64
    - image*not support* arm*
    - image*n't support arm*
    - 镜像不支持*arm*
    - 镜像没有*arm*
    - 镜像*架构不
  of: [server, proxy]
reported-pod-security-rejected:
  reports: [rejected, rejects, refused, refuses, denied, denies, blocked, blocks, forbidden, forbids, 拒绝, 拦截]
  with: [scc, security context constraint*, pod security, podsecurity*, psp, gatekeeper, kyverno, 安全策略]
  except: *tried
  of: [server, proxy]
reported-secret-missing:
  reports:
    - secret is missing
    - secret was missing
    - secret does not exist
    - secret doesn't exist
    - secret*never created
    - secret*not created
    - secret*n't created
    - "*not find the secret"
    - "*n't find the secret"
    - secret*不存在
    - 找不到*secret
    - secret*没有创建
  except: [pull secret, tls, imagepull*]
  of: [server, proxy]
reported-cluster-dns-failure:
  reports:
    - dns is down
    - dns is broken
    - coredns*is down
    - coredns*crash*
    - no name resolves
    - "*not resolve any"
    - "*n't resolve any"
    - coredns*挂了
    - coredns*起不来
    - 所有*域名*解析不
    - 任何*域名*解析不
  except: *tried
reported-pvc-unbound:
  reports:
    - pvc*is pending
    - pvc*are pending
    - pvc*stay* pending
    - pvc*stuck in pending
    - pvc*remain* pending
    - claim*is pending
    - claim*stay* pending
    - pvc*never b*nd*
    - pvc*not bound
    - pvc*n't bind
    - pvc*unbound
    - unbound pvc*
    - pvc*一直*pending
    - pvc*是*pending
    - pvc*绑定不上
    - pvc*无法绑定
    - pvc*没*绑定
  except: *tried
  of: server
reported-storage-mount-failed:
  reports:
    - "*not mount*volume"
    - "*n't mount*volume"
    - "*not mount*nfs"
    - "*n't mount*nfs"
    - fail* to mount*volume
    - fail* to mount*nfs
    - volume*fail* to mount
    - volume*not be mounted
    - 挂载不上
    - 挂载失败
    - 挂载超时
    - 无法挂载
  except: [configmap, secret, config, 配置]
  of: server
reported-volume-attach-failed:
  reports: [still attached to, attached to the old, attached to another, 还挂在*节点, 仍*挂载在*节点]
  with: [volume, disk, pv, pvc, ebs, 卷, 盘]
  of: server

reported-data-dir-permission:
  reports:
    - "*not chown"
    - "*n't chown"
    - unable to chown
    - chown*fail*
    - chown*refused
    - chown*denied
    - chown*not permitted
    - no permission
    - no write permission
    - no write access
    - permission denied
    - permission error*
    - lacks permission*
    - not allowed to write
    - not writable
    - 没权限
    - 没有权限
    - 没有写*权限
    - 无权限
    - 权限不足
    - 权限不够
  with: [volume, nfs, pvc, pv, data, directory, dir, folder, hostpath, 目录, 卷, 存储]
  except: *tried
  of: server
reported-disk-full:
  reports:
    - no space left
    - out of disk
    - out of space
    - disk*is full
    - disk full
    - disk*filled up
    - volume*is full
    - volume*filled up
    - pvc*is full
    - 磁盘*满了
    - 磁盘已满
    - 盘满了
    - 盘写满
    - 卷*满了
    - pvc*满了
    - 空间不足
    - 空间满了
    - 没有空间
    - 没空间
  except: [内存, memory, cleaned, freed, expanded, 清理, 扩容后]
  of: server
reported-aof-corrupt:
  reports:
    - aof*corrupt*
    - corrupt* aof
    - corrupt* the*aof
    - aof*damaged
    - aof*truncated
    - append*only file*corrupt*
    - bad*reading the append only file
    - aof*损坏
    - aof*坏了
  except: *tried
reported-rdb-corrupt:
  reports: [rdb*corrupt*, corrupt* rdb, corrupt* dump.rdb, rdb*damaged, rdb*损坏, rdb*坏了]
  except: *tried
reported-auth-mismatch:
  reports:
    - password is wrong
    - wrong password
    - invalid password
    - password*rejected
    - reject* the password
    - password*not match
    - password*n't match
    - authentication fail*
    - 密码错误
    - 密码不对
    - 密码不一致
    - 认证失败
  except: [login, log in, console, 登录, 控制台]
  of: [server, proxy]
reported-oom-killed:
  reports:
    - killed*out of memory
    - killed*memory limit
    - out of memory*killed
    - memory limit*killed
    - oom killer
    - oom'd
    - oomed
    - 被*oom
    - oom*杀
    - oom 了
    - oom了
    - 内存*被杀
    - 内存*被*kill*
  except: *tried
  of: server
reported-maxmemory-reached:
  reports:
    [
      hit* maxmemory,
      reach* maxmemory,
      exceed* maxmemory,
      maxmemory*reached,
      达到*maxmemory,
      超过*maxmemory,
      maxmemory*满,
    ]
  with: [writ*, refus*, reject*, error*, 写, 拒绝, 报错]
reported-max-clients-reached:
  reports: [hit* maxclients, reach* maxclients, too many clients, connection limit, 连接数*满, 连接数*上限]
  with: [hit*, reach*, refus*, reject*, 满, 达到, 拒绝]
  of: [server, proxy]
reported-writes-to-replica:
  reports: [read only replica, readonly replica, read-only replica, read only slave, readonly slave, 只读]
  with: [writ* *fail*, writ* *refused, writ* *rejected, refus* *writ*, reject* *writ*, 写*报, 写*失败, 写不, 写*提示]
  except: [file system, filesystem, 文件系统, 磁盘]
reported-stale-master-address:
  reports: [old ip, stale ip, old address, old pod ip, old master ip, old master's ip, 旧*ip, 原来的*ip, 旧地址]
  with: [still, keep*, 还在, 仍, 一直, 还是]
  except: [nodes.conf, cluster meet, redis cluster, redis-cluster, client*, 客户端, 应用]
  of: server
reported-cluster-stale-node-ip:
  reports: [old ip*, stale ip*, old address*, old pod ip*, ip* changed, 旧*ip, 原来的*ip, ip*变了]
  with: [nodes.conf, cluster nodes, redis cluster, redis-cluster, cluster_state]
reported-announced-address-unreachable:
  reports:
    [
      pod ip*,
      internal ip*,
      internal address*,
      cluster-internal,
      headless name*,
      pod 的 ip,
      pod的ip,
      内部 ip,
      内部ip,
      内网*ip,
      内部地址,
    ]
  with: [return*, hands out, gives*, redirect*, moved, answers with, 返回, 重定向, 跳转, 给的]
  except: [old, stale, 旧]

# A cause that the poster only names, which makes it `possible`.
named-data-dir-permission:
  reports: [permission*, 权限]
named-disk-full:
  reports: [disk*full, volume*full, out of space, 磁盘*满, 空间不足]
named-fork-out-of-memory:
  reports: [fork, overcommit*]
