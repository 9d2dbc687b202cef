"""Literature Club's rules in brief, its presets, and random poems that are worth scoring."""

from random import Random

from puzzlelib.classroom.model.contract import Examples
from puzzlelib.poem.algorithm import GIRLS
from puzzlelib.poem.text import Input

ORIGIN = "From DMOJ, problem literatureclub."
RULES = (
    "1. Sayori, Natsuki, Yuri and Monika each have a list of trigger words.",
    "2. A girl gets 1 point for each word of her list that is in the poem. A word counts only "
    "once, even if the poem repeats it.",
    "3. A word that is on two lists gives a point to both girls.",
    "4. The whole word must be the same. The word open does not count as pen.",
    "5. Every girl with the top score wins. If the top score is 0, nobody wins.",
)
DARK = "The contest's example (sad and violent words)"
ONE_EACH = "1\nsun\ntea\nink\npen\n"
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
    "A repeated word counts once": f"1 3\n{ONE_EACH}sun sun tea",
    "No points, no winner": f"1 1\n{ONE_EACH}moss",
    "One word on two lists": "1 1\n1\nsun\ntea\nsun\npen\nsun",
    "Only whole words match": f"1 2\n{ONE_EACH}open tea",
    DARK: """5 4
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
RENAMED = {
    "Two winners (the sample; its words are dark)": DARK,
    "No points, no output": "No points, no winner",
    "A shared word scores for every owner": "One word on two lists",
}

# Each trigger word, and a longer word that hides it.
HIDING = {
    "sun": "sunday", "tea": "steam", "ink": "pink", "pen": "open", "rain": "train", "art": "heart",
    "star": "stare", "moon": "moonlit", "owl": "bowl", "rose": "prose", "sea": "season",
    "ice": "voice", "oak": "cloak", "air": "chair", "low": "flower", "ring": "spring",
    "wind": "window", "light": "delight", "cat": "scatter", "book": "notebook",
}  # fmt: skip
PLAIN = ("moss", "quiet", "blue", "hill", "soft", "path", "dusk", "warm", "leaf", "drum", "gold")


def compose(random: Random, each: int, rows: int, tricks: int) -> Input:
    """Lines of four words. Each trick adds a shared word, a repeat and a hidden word."""
    pool = random.sample(list(HIDING), 4 * each)
    lists = [pool[i::4] for i in range(4)]
    words = random.sample(pool, 2 * rows - tricks)
    for word in words[:tricks]:
        other = random.choice([own for own in lists if word not in own])
        other[random.randrange(each)] = word
        words += [random.choice(words), HIDING[random.choice(pool)]]
    words += random.sample(PLAIN, 4 * rows - len(words))
    random.shuffle(words)
    lines = [words[i : i + 4] for i in range(0, len(words), 4)]
    return Input(dict(zip(GIRLS, lists, strict=True)), lines)


def random_input(random: Random) -> Input:
    return compose(random, each=4, rows=4, tricks=2)


EXAMPLES = Examples(ORIGIN, RULES, PRESETS, random_input, dark=(DARK,), renamed=RENAMED)
