import random

from josephine.solver.kernel import queues
from josephine.solver.kernel.queues import Queue, Ticket


def filled(queue, costs):
    tickets = (Ticket * len(costs))()
    for cost in costs:
        queues.add(queue, tickets, cost)
    return tickets


def drained(queue, tickets):
    return [queues.take_cheapest(queue, tickets) for _ in range(queue.queued)]


def test_places_come_out_cheapest_first_however_often_the_queue_is_used():
    chance, queue = random.Random(1), Queue()
    for _ in range(20):
        middle = chance.randint(-(10**6), 10**6)
        costs = [middle + chance.randint(-500, 500) for _ in range(200)]
        tickets = filled(queue, costs)
        for _ in range(50):
            place, cost = queues.take_cheapest(queue, tickets)
            costs[place] = cost + chance.randint(0, 100)
            queues.put_back(queue, tickets, place, costs[place])
        taken = [queues.take_cheapest(queue, tickets) for _ in range(150)]
        assert [cost for _, cost in taken] == sorted(costs)[:150]
        assert len({place for place, cost in taken if costs[place] == cost}) == 150
        queues.clear(queue)


def test_costs_past_either_end_come_first_and_last():
    queue = Queue()
    tickets = filled(queue, [0, 10**7, -(10**7), 5])
    assert [place for place, _ in drained(queue, tickets)] == [2, 0, 3, 1]
