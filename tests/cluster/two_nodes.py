"""A Ray head and a second node on loopback. It prints their addresses, and obeys lines on stdin."""

import json
import sys

from ray.cluster_utils import Cluster

small = {"num_cpus": 2, "object_store_memory": 2**27, "dashboard_agent_listen_port": 0}
cluster = Cluster(
    initialize_head=True,
    head_node_args=small | {"include_dashboard": True, "dashboard_port": int(sys.argv[1])},
)
second = cluster.add_node(**small)
try:
    print(json.dumps({"address": cluster.address}), flush=True)
    for _ in sys.stdin:
        cluster.remove_node(second, allow_graceful=False)
        print("removed", flush=True)
finally:
    cluster.shutdown()
