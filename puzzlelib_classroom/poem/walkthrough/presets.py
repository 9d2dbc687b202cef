"""Literature Club's rules in brief, its presets, and random poems that are worth scoring."""

from random import Random

from puzzlelib.poem.algorithm import GIRLS
from puzzlelib.poem.rules import solve_with_rules
from puzzlelib.poem.text import Input
from puzzlelib_classroom.model.puzzle import Examples, Sampling

ORIGIN = "From DMOJ, problem literatureclub."
RULES = (
    "1. Sayori, Natsuki, Yuri and Monika each have a list of trigger words.",
    "2. A girl gets 1 point for each word of her list that is in the poem. A word counts only "
    "once, even if the poem repeats it.",
    "3. A word that is on two lists gives a point to both girls.",
    "4. The whole word must be the same. The word open does not count as pen.",
    "5. Every girl with the top score wins. If the top score is 0, nobody wins.",
)
UPSETTING = "The contest's example (sad and violent words)"
ONE_WORD_EACH = "1\nsun\ntea\nink\npen\n"  # W, and the four lists.
PRESETS = {
    "A gentle poem": """3 4
        4
        sun smile rain friend
        tea cake kitten sugar
        ink moon rain candle
        pen piano song paper
        Soft rain, open window,
        warm tea, sugar, ink.
        More rain. Paper moon.""",
    "A repeated word counts once": f"1 3\n{ONE_WORD_EACH}sun sun tea",
    "No points, no winner": f"1 1\n{ONE_WORD_EACH}moss",
    "One word on two lists": "1 1\n1\nsun\ntea\nsun\npen\nsun",
    "Only whole words match": f"1 2\n{ONE_WORD_EACH}open tea",
    UPSETTING: """5 4
        4
        depression friend annoying weeb
        cupcake happiness rainbow sky
        knife storm massacre apocalypse
        literature write pen protagonist
        help friend sky factory
        massacre storm trapped pen
        write knife heart arm
        window mouse depression club
        literature depression massacre rainbow""",
}

# The trigger words of random poems, each with a longer word that contains it.
LONGER_WORDS = {
    "sun": "sunday", "tea": "steam", "ink": "pink", "pen": "open", "rain": "train", "art": "heart",
    "star": "stare", "moon": "moonlit", "owl": "bowl", "rose": "prose", "sea": "season",
    "ice": "voice", "oak": "cloak", "air": "chair", "low": "flower", "ring": "spring",
    "wind": "window", "light": "delight", "cat": "scatter", "book": "notebook",
}  # fmt: skip
OTHER_WORDS = (
    "moss", "quiet", "blue", "hill", "soft", "path", "dusk", "warm", "leaf", "drum", "gold",
)  # fmt: skip
LINE_LENGTH = 4


def random_poem(random: Random, list_length: int, line_count: int, tricks: int) -> Input:
    """A random input. About half of the poem's words are trigger words.

    Each trick adds a word that is on two lists, a repeat, and a longer word, like open for pen.
    """
    all_triggers = random.sample(list(LONGER_WORDS), len(GIRLS) * list_length)
    triggers = {girl: all_triggers[i :: len(GIRLS)] for i, girl in enumerate(GIRLS)}
    word_count = LINE_LENGTH * line_count
    words = random.sample(all_triggers, word_count // 2 - tricks)
    for shared_word in words[:tricks]:
        other_list = random.choice([own for own in triggers.values() if shared_word not in own])
        other_list[random.randrange(list_length)] = shared_word
        words.append(random.choice(words))
        words.append(LONGER_WORDS[random.choice(all_triggers)])
    words += random.sample(OTHER_WORDS, word_count - len(words))
    random.shuffle(words)
    lines = [words[i : i + LINE_LENGTH] for i in range(0, word_count, LINE_LENGTH)]
    return Input(triggers, lines)


def random_input(random: Random) -> Input:
    return random_poem(random, list_length=4, line_count=4, tricks=2)


def fair_inputs(random: Random, sizes: range) -> list[Input]:
    language = list(LONGER_WORDS)[:16]
    triggers = {girl: random.sample(language, 3) for girl in GIRLS}
    words = random.choices(language, k=7)
    return [Input(triggers, [words[:size]]) for size in sizes]


EXAMPLES = Examples(
    origin=ORIGIN,
    rules=RULES,
    presets=PRESETS,
    random_input=random_input,
    upsetting=(UPSETTING,),
)
SAMPLING = Sampling(
    inputs=fair_inputs,
    size_name="words in the poem",
    largest="poems of 7 words (there are 16 possible words, and each girl likes 3)",
    solve=solve_with_rules,
    ways=("different winners",),
    way_of=lambda own, puzzles: 0,
)
