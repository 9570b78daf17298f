# yaml-language-server: $schema=../schemas/evidence.json
# What only Redis's own causes ask for.

cluster-nodes:
  title: { en: The members that Redis Cluster knows, zh: Redis Cluster 记录的节点 }
  shows: { en: the address at which it looks for each, zh: 看它记录的各节点地址 }
  typed: [cluster nodes, nodes.conf]
  lines: [":6379@16379"]
  never: [no-log-yet, server-waiting and not server-started]
  run:
    - run: kubectl -n {ns} exec {member}{in_redis} -- sh -c '{request_cli} cluster nodes'
  search:
    - if: [said-redis-cluster, cluster-down]
      run: |
        {each_member}
          kubectl -n $NS exec $POD -- sh -c '{request_cli} cluster nodes' | head -n 12
        done

data-files:
  title: { en: The data volume, zh: 数据卷的使用情况 }
  shows: { en: "how full it is, and with what", zh: 看用了多少、被什么占用 }
  typed: [df -h]
  never: [no-log-yet, server-waiting and not server-started]
  run:
    - run: kubectl -n {ns} exec {server}{in_redis} -- sh -c "df -h {data}; ls -lh {data}"
  search:
    - run: |
        {each_member}
          kubectl -n $NS exec $POD -- df -h /data
        done
