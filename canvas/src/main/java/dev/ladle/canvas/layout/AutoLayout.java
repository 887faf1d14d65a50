package dev.ladle.canvas.layout;

import dev.ladle.canvas.model.Node;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Arranges a graph in layers from left to right. Needs no window. */
public final class AutoLayout {
    public static final int GRID = 16;

    private static final int ICON = Node.SIZE;
    private static final int LABEL_HEIGHT = 2 * GRID;
    private static final int MARGIN = 3 * GRID;

    static {
        // Teaches ELK how to copy the default values of its options.
        LayoutMetaDataService.getInstance();
    }

    /** The room that a node needs. Its icon sits at the top, in the middle. */
    public record Box(String id, int width, int height) {
        /** An icon with its label below it. */
        public static Box labelled(String id, String label) {
            return new Box(id, Math.max(3 * ICON, Node.widthOf(Node.lines(label))), ICON + LABEL_HEIGHT);
        }
    }

    public record Link(String from, String to) {}

    /** The top left corner of a node's icon. */
    public record Position(int x, int y) {}

    private AutoLayout() {}

    /** A position on the grid for each id. Repeated ids and links, self-loops and links to no box are left out. */
    public static Map<String, Position> arrange(List<Box> boxes, List<Link> links) {
        ElkNode graph = emptyGraph();
        Map<String, ElkNode> nodes = new LinkedHashMap<>();
        for (Box box : boxes) {
            nodes.computeIfAbsent(box.id(), _ -> nodeFor(box, graph));
        }
        for (Link link : new LinkedHashSet<>(links)) {
            ElkNode from = nodes.get(link.from());
            ElkNode to = nodes.get(link.to());
            if (from != null && to != null && from != to) {
                ElkGraphUtil.createSimpleEdge(
                        from.getPorts().getLast(), to.getPorts().getFirst());
            }
        }
        new LayeredLayoutProvider().layout(graph, new NullElkProgressMonitor());
        Map<String, Position> positions = new HashMap<>();
        nodes.forEach((id, node) ->
                positions.put(id, new Position(snap(node.getX() + (node.getWidth() - ICON) / 2), snap(node.getY()))));
        return positions;
    }

    public static int snap(double coordinate) {
        return (int) Math.round(coordinate / GRID) * GRID;
    }

    private static ElkNode emptyGraph() {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
        graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
        graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);
        graph.setProperty(LayeredOptions.PADDING, new ElkPadding(MARGIN));
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE, 2.0 * GRID);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE, 2.0 * GRID);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 3.0 * GRID);
        graph.setProperty(LayeredOptions.SPACING_COMPONENT_COMPONENT, 3.0 * GRID);
        return graph;
    }

    private static ElkNode nodeFor(Box box, ElkNode graph) {
        ElkNode node = ElkGraphUtil.createNode(graph);
        node.setDimensions(Math.max(ICON, box.width()), Math.max(ICON, box.height()));
        // One port on each side, level with the icon, so that a chain comes out as a straight line.
        node.setProperty(LayeredOptions.PORT_CONSTRAINTS, PortConstraints.FIXED_POS);
        addPort(node, PortSide.WEST, 0);
        addPort(node, PortSide.EAST, node.getWidth());
        return node;
    }

    private static void addPort(ElkNode node, PortSide side, double x) {
        ElkPort port = ElkGraphUtil.createPort(node);
        port.setProperty(LayeredOptions.PORT_SIDE, side);
        port.setLocation(x, ICON / 2.0);
    }
}
