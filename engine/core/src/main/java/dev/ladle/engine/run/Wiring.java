package dev.ladle.engine.run;

import dev.ladle.engine.LadleException;
import dev.ladle.engine.document.ErrorHandling;
import dev.ladle.engine.memory.Memory;
import dev.ladle.engine.run.Target.Sharing;
import dev.ladle.engine.step.Operator;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Chooses the steps of one run, and joins their copies with channels by Kettle's rules. */
final class Wiring {
    private static final int MOST_BATCHES_IN_A_HOP = 8;

    private final Run run;
    private final Plan plan;
    private final Map<String, RunningStep> steps = new LinkedHashMap<>();

    Wiring(Run run) {
        this.run = run;
        this.plan = run.plan();
        Map<String, Operator> replacements = new HashMap<>();
        run.options()
                .replacements()
                .forEach((name, operator) -> replacements.put(named(name).name(), operator));
        List<String> last = run.options()
                .lastStep()
                .map(name -> List.of(named(name).name()))
                .orElseGet(plan::lastSteps);
        Set<String> needed =
                plan.reach(last, step -> replacements.containsKey(step.name()) ? List.of() : step.sources());
        boolean whole = run.options().lastStep().isEmpty() && replacements.isEmpty();
        for (PlannedStep step : plan.steps()) {
            if (whole || needed.contains(step.name())) {
                steps.put(step.name(), new RunningStep(run, step, replacements.get(step.name())));
            }
        }
        // A step whose hops are all disabled can still be previewed.
        last.forEach(name ->
                steps.computeIfAbsent(name, _ -> new RunningStep(run, plan.step(name), replacements.get(name))));
        run.options().taps().forEach(tap -> find(named(tap.step()).name()).ifPresent(step -> step.taps.add(tap)));
    }

    /** In the order of the file. */
    List<RunningStep> steps() {
        return List.copyOf(steps.values());
    }

    /** Each step after all that feed it. */
    List<RunningStep> inFlowOrder() {
        Map<RunningStep, Integer> unplacedSources = new LinkedHashMap<>();
        steps.values()
                .forEach(step -> unplacedSources.put(
                        step, step.isReplaced() ? 0 : step.planned.sources().size()));
        Deque<RunningStep> ready = new ArrayDeque<>(steps.values());
        ready.removeIf(step -> unplacedSources.getOrDefault(step, 0) > 0);
        List<RunningStep> ordered = new ArrayList<>();
        while (!ready.isEmpty()) {
            RunningStep step = ready.remove();
            ordered.add(step);
            unplacedSources.remove(step);
            for (String name : step.planned.targets()) {
                consumer(name)
                        .filter(target -> unplacedSources.merge(target, -1, Integer::sum) == 0)
                        .ifPresent(ready::add);
            }
        }
        if (!unplacedSources.isEmpty()) {
            String name = unplacedSources.keySet().iterator().next().planned.name();
            throw new LadleException(
                    "The hops that lead to '" + name + "' form a loop, which a transformation cannot have.");
        }
        return ordered;
    }

    void connect(RunningStep source) {
        Optional<ErrorHandling> handling =
                plan.transformation().errorHandling(source.planned.name()).filter(ErrorHandling::enabled);
        for (StepCopy copy : source.copies) {
            List<Target> targets = new ArrayList<>();
            ErrorHop errorHop = null;
            for (String name : source.planned.targets()) {
                Target target = target(copy, name);
                if (handling.isPresent() && handling.get().target().equalsIgnoreCase(name)) {
                    errorHop = new ErrorHop(handling.get(), target, copy.context);
                } else {
                    targets.add(target);
                }
            }
            copy.connect(new Router(targets, source.planned.node().distribution()), errorHop);
        }
    }

    private Target target(StepCopy from, String name) {
        RunningStep source = from.step;
        Optional<RunningStep> consumer = consumer(name);
        RunningStep target = consumer.orElseGet(() -> leftOut(name, from));
        Sharing sharing = sharing(source, target);
        boolean paired = sharing == Sharing.AS_THE_SOURCE_SAYS
                && source.partitioning().isSameAs(target.partitioning())
                && source.copies.size() == target.copies.size();
        int capacity = Math.min(
                plan.transformation().rowSetSize(),
                MOST_BATCHES_IN_A_HOP * run.options().batchSize());
        List<Channel> channels = new ArrayList<>();
        for (StepCopy to : paired ? List.of(target.copies.get(from.number)) : target.copies) {
            Channel channel = new Channel(
                    from,
                    consumer.isPresent() ? to : null,
                    capacity,
                    new Memory(run.options().budget()));
            from.outgoing.add(channel);
            to.incoming.add(channel);
            channels.add(channel);
        }
        return new Target(name, channels, sharing, target.partitioning().field());
    }

    /** A step that does not run still has its copies, so that the others get the same share of the rows as ever. */
    private RunningStep leftOut(String name, StepCopy from) {
        RunningStep step = new RunningStep(run, plan.step(name), null);
        step.createCopies(from.context.variables());
        return step;
    }

    private static Sharing sharing(RunningStep source, RunningStep target) {
        if (target.isPartitioned()) {
            if (source.partitioning().isSameAs(target.partitioning()) && !source.isReplaced()) {
                return Sharing.AS_THE_SOURCE_SAYS;
            }
            return target.partitioning().isMirror() ? Sharing.MIRROR : Sharing.BY_REMAINDER;
        }
        boolean lookup = target.planned.readsInfoFrom(source.planned.name()) && target.planned.hasMainInput();
        return lookup && target.copies.size() > 1 ? Sharing.ALL_TO_EACH : Sharing.AS_THE_SOURCE_SAYS;
    }

    private Optional<RunningStep> consumer(String name) {
        return find(name).filter(step -> !step.isReplaced());
    }

    private Optional<RunningStep> find(String name) {
        return Optional.ofNullable(steps.get(name));
    }

    private PlannedStep named(String name) {
        return plan.step(plan.transformation().requireStep(name).name());
    }
}
