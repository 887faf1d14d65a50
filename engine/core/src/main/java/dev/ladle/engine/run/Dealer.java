package dev.ladle.engine.run;

import dev.ladle.engine.value.Batch;
import java.util.List;

/** Round robin: deals single rows to seats in turn, so that it makes no difference where a batch ends. */
final class Dealer {
    private final List<List<Channel>> seats;
    private long dealt;

    Dealer(List<List<Channel>> seats) {
        this.seats = seats;
    }

    /** To balance the load, seats that are full are passed over while another has room. Returns the rows written. */
    long deal(Batch rows, boolean balance) {
        List<List<Channel>> open = balance ? withRoom() : seats;
        int count = open.size();
        long written = 0;
        for (int first = 0; first < Math.min(count, rows.size()); first++) {
            Batch hand = count == 1 ? rows : everyNth(rows, first, count);
            for (Channel channel : open.get((int) ((dealt + first) % count))) {
                channel.put(hand);
                written += hand.size();
            }
        }
        dealt += rows.size();
        return written;
    }

    private List<List<Channel>> withRoom() {
        List<List<Channel>> open = seats.stream()
                .filter(seat -> seat.stream().noneMatch(Channel::isFull))
                .toList();
        return open.isEmpty() ? seats : open;
    }

    private static Batch everyNth(Batch rows, int first, int step) {
        int[] picked = new int[Math.ceilDiv(rows.size() - first, step)];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = first + i * step;
        }
        return rows.take(picked);
    }
}
