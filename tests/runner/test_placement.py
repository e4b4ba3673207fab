from maskproof.runner.placement import Node, Pool, size_pool
from maskproof.store.steps import Shard


def shards(count, size=32):
    return [Shard(size, {})] * count


def test_a_long_run_gets_a_worker_for_each_cpu_and_a_short_one_fewer_with_more_threads():
    assert size_pool([Node(8, 0)], shards(100), 0, None, 1) == Pool(8, 1)
    assert size_pool([Node(8, 0)], shards(2), 0, None, 1) == Pool(2, 4)


def test_workers_leave_room_for_a_lost_nodes():
    assert size_pool([Node(3, 0), Node(3, 0)], shards(100), 0, None, 1) == Pool(6, 0.5)


def test_gpu_workers_go_only_where_the_gpus_are():
    assert size_pool([Node(1, 0), Node(16, 4)], shards(100), 1, None, 2) == Pool(2, 4)
