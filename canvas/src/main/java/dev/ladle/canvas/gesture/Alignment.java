package dev.ladle.canvas.gesture;

import dev.ladle.canvas.model.Intent;
import dev.ladle.canvas.model.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** The ways to tidy the selected nodes. Notes stay where they are. */
public enum Alignment {
    LEFT,
    RIGHT,
    TOP,
    BOTTOM,
    SPREAD_ACROSS,
    SPREAD_DOWN,
    GRID;

    /** How many nodes it takes for this to mean something. */
    public int leastNodes() {
        return switch (this) {
            case GRID -> 1;
            case LEFT, RIGHT, TOP, BOTTOM -> 2;
            case SPREAD_ACROSS, SPREAD_DOWN -> 3;
        };
    }

    /** One for each selected node. */
    public List<Intent.Move> moves(Board board) {
        boolean across = this == LEFT || this == RIGHT || this == SPREAD_ACROSS;
        ToIntFunction<Node> coordinate = across ? Node::x : Node::y;
        List<Node> nodes = board.selectedNodes().stream()
                .sorted(Comparator.comparingInt(coordinate))
                .toList();
        if (nodes.size() < leastNodes()) {
            return List.of();
        }
        int first = coordinate.applyAsInt(nodes.getFirst());
        int last = coordinate.applyAsInt(nodes.getLast());
        Aids aids = board.aids().get();
        List<Intent.Move> moves = new ArrayList<>();
        for (Node node : nodes) {
            int wanted = switch (this) {
                case LEFT, TOP -> first;
                case RIGHT, BOTTOM -> last;
                case SPREAD_ACROSS, SPREAD_DOWN -> first + (last - first) * moves.size() / (nodes.size() - 1);
                case GRID -> aids.snap(node.y());
            };
            int distance = wanted - coordinate.applyAsInt(node);
            int sideways = this == GRID ? aids.snap(node.x()) - node.x() : 0;
            moves.add(new Intent.Move(Set.of(node.item()), across ? distance : sideways, across ? 0 : distance));
        }
        return moves;
    }
}
