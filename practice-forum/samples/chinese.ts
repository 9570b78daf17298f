import { fence, type Sample } from "./sample.ts";

export const nfsClientMissing: Sample = {
  id: "nfs-client-missing",
  language: "zh",
  title: "KubeSphere 3.2.1 装完登录不了，redis-ha-server-0 一直卡在 Init",
  raw: `三台 master 的高可用集群，CentOS 7.9，Kubernetes v1.21.5，KubeSphere v3.2.1，默认存储类用的是 NFS。

装完以后控制台登录不上，ks-apiserver 一直在重启：

${fence(`
[root@master1 ~]# kubectl -n kubesphere-system get pods
NAME                                READY   STATUS             RESTARTS   AGE
ks-apiserver-6c9d7f8b54-h7m2q       0/1     CrashLoopBackOff   9          26m
ks-console-58f6b9c7d4-w4kzp         1/1     Running            0          31m
ks-installer-7b8d5c66f9-t9xvn       1/1     Running            0          34m
redis-ha-haproxy-84c7d9f65b-5rj8d   1/1     Running            0          32m
redis-ha-haproxy-84c7d9f65b-c2wlx   1/1     Running            0          32m
redis-ha-haproxy-84c7d9f65b-qn6fb   1/1     Running            0          32m
redis-ha-server-0                   0/2     Init:0/1           0          32m
`)}

describe 的结果（中间省略了一部分）：

${fence(`
[root@master1 ~]# kubectl -n kubesphere-system describe pod redis-ha-server-0
Name:         redis-ha-server-0
Namespace:    kubesphere-system
Node:         master2/192.168.30.12
Status:       Pending
Events:
  Type     Reason       Age                 From               Message
  ----     ------       ----                ----               -------
  Normal   Scheduled    32m                 default-scheduler  Successfully assigned kubesphere-system/redis-ha-server-0 to master2
  Warning  FailedMount  75s (x23 over 32m)  kubelet            MountVolume.SetUp failed for volume "pvc-3f6a1c52-8d0e-4b77-a1c9-52e7b04d6a18" : mount failed: exit status 32
Mounting command: mount
Output: mount: wrong fs type, bad option, bad superblock on 192.168.30.20:/data/nfs/kubesphere-system-data-redis-ha-server-0,
       missing codepage or helper program, or other error
       (for several filesystems (e.g. nfs, cifs) you might
       need a /sbin/mount.<type> helper program)
`)}

PVC 是 Bound 的，Pod 删掉重建也一样。请问该从哪里查起？`,
};

export const podTableOnly: Sample = {
  id: "pod-table-only",
  language: "zh",
  title: "redis-ha-server-0 反复 Init:CrashLoopBackOff，求排查思路",
  raw: `KubeSphere v3.1.1，Kubernetes v1.20.6，存储是公司的 NAS。安装卡住一个多小时了，目前 Pod 是这样：

${fence(`
[root@node1 ~]# kubectl get pods -n kubesphere-system
NAME                                READY   STATUS                  RESTARTS   AGE
ks-apiserver-79f4c8d6b7-m5vzt       0/1     CrashLoopBackOff        16         64m
ks-installer-5d8b7c94f6-k2r7w       1/1     Running                 0          73m
redis-ha-haproxy-6b5f8d7c49-8xg4n   1/1     Running                 0          70m
redis-ha-haproxy-6b5f8d7c49-d7tqk   1/1     Running                 0          70m
redis-ha-haproxy-6b5f8d7c49-zp2hs   1/1     Running                 0          70m
redis-ha-server-0                   0/2     Init:CrashLoopBackOff   18         70m
`)}

刚接触 k8s，不知道还需要提供什么信息。`,
  followUp: `日志拿到了：

${fence(`
[root@node1 ~]# kubectl -n kubesphere-system logs redis-ha-server-0 -c config-init
Could not connect to Redis at redis-ha:26379: Name does not resolve
mkdir: can't create directory '/data/conf/': Permission denied
`)}`,
};

export const consoleLogo: Sample = {
  id: "unrelated",
  language: "zh",
  title: "控制台左上角的 Logo 能换成自己公司的吗？",
  raw: "我们用的是 KubeSphere v3.4.1，集群运行正常。想把登录页和左上角的 Logo 换成公司自己的，有没有不用重新构建镜像的办法？",
};
