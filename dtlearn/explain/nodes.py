"""Why each node became what it is, and the story of a whole run."""

from ..datasets.columns import label
from ..stats.counts import all_best
from ..trees import Node, Stop, Tree
from ..trees.formats import amount
from .chance import ruling, split_test_sections
from .document import Block, Section, Text
from .gain import choice, scores_grid, split_section
from .tables import rows_section
from .words import listed, percent, place, plural, tally


def majority(node: Node) -> str:
    """The node's answer, and the tie behind it if there was one."""
    tied = [label(node.table.classes[code]) for code in all_best(node.votes)]
    return tied[0] if len(tied) == 1 else f"{tied[0]} ({listed(tied)} tie; the first class wins)"


def decision(node: Node) -> str:
    """What became of a node, and why."""
    rules = node.rules
    if node.stop is Stop.EMPTY:
        return f"No row comes here, so this leaf takes its parent's majority: {majority(node)}."
    if node.stop is Stop.PURE:
        return f"Every row is {majority(node)}, so this is a leaf."
    leaf = f"This is a leaf that answers with the majority: {majority(node)}."
    if node.stop is Stop.DEPTH:
        return f"The depth limit of {rules.max_depth} is reached. {leaf}"
    if node.stop is Stop.FEW_ROWS:
        return f"{amount(node.weight)} is fewer than {rules.min_samples_split} rows. {leaf}"
    if node.stop is Stop.NO_CANDIDATE:
        return f"The classes differ, but no attribute can tell the rows apart. {leaf}"
    if node.stop is Stop.CHANCE:
        return f"{choice(node)} {ruling(node, rules.alpha)} {leaf}"
    if rules.alpha < 1 and node.question.test.passes(rules.alpha):
        return f"{choice(node)} {ruling(node, rules.alpha)}"
    return f"{choice(node)} Split on {node.question.attribute.name}."


def arithmetic(node: Node) -> list[Section]:
    """The scores at a node, and the working for the winner."""
    if node.split is None:
        return []
    tested = split_test_sections(node) if node.rules.alpha < 1 else []
    return [Section("Candidates", [scores_grid(node)]), split_section(node, node.split), *tested]


def node_sections(node: Node) -> list[Section]:
    """All that there is to say about one node."""
    rows = [] if node.is_empty else [rows_section([node])]
    return [Section(f"At {place(node)}", [Text(decision(node))]), *arithmetic(node), *rows]


def size(tree: Tree) -> str:
    """Such as "8 nodes, 5 leaves, depth 2"."""
    leaves = plural(len(tree.leaves), "leaf", "leaves")
    return f"{plural(tree.node_count, 'node')}, {leaves}, depth {tree.depth}"


def outcome(tree: Tree) -> str:
    accuracy = percent(tree.training_accuracy())
    return f"The tree has {size(tree)}, and is right on {accuracy} of its training rows."


def transcript(tree: Tree) -> list[Section]:
    """Every decision of a run, in order."""
    sections, classes = [], tree.table.class_names
    for step, node in enumerate(tree.nodes, 1):
        scores: list[Block] = [scores_grid(node)] if node.split else []
        title = f"{step}. At {place(node)}, {tally(node.counts, classes)}"
        sections.append(Section(title, [*scores, Text(decision(node))]))
    return [*sections, Section("Done", [Text(outcome(tree))])]
