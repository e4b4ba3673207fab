import pytest

from maskproof.core.needs import Needs, needs_of
from maskproof.models.vllm import VllmModel
from maskproof.runner.placement import Node, Pool, gpus_for, size_pool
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


@pytest.mark.parametrize(
    ("needs", "wanted", "gpus_on_the_node", "reserved"),
    [
        (Needs(), 1, 4, 0),
        (needs_of(VllmModel("m")), None, 4, 1),
        (needs_of(VllmModel("m")), 0.5, 4, 0.5),
        (needs_of(VllmModel("m")), None, 0, 0),
        (needs_of(VllmModel("m", tensor_parallel=2)), 1, 4, 2),
        (needs_of(VllmModel("m", tensor_parallel=2)), None, 0, 2),
    ],
)
def test_a_worker_reserves_the_gpus_that_its_model_uses(needs, wanted, gpus_on_the_node, reserved):
    assert gpus_for(needs, wanted, [Node(8, gpus_on_the_node)]) == reserved
