"""Time, distance, light, and ways of getting about."""

from tableside.content.topics import topic
from tableside.games.oswr.book.rules.pages import players

MOVEMENT = (
    topic(
        "Time",
        players("time-and-movement#time-segments"),
        "Round: 6 seconds, in a fight.",
        "Turn: 10 minutes, in a dungeon. Six make an hour.",
        "Watch: 4 hours, in the wild. Six make a day.",
        also="round, turn, watch, day, duration",
    ),
    topic(
        "Ranges",
        players("time-and-movement#ranges"),
        "Close: up to 5 ft, for melee.",
        "Near: up to 30 ft, for anything thrown or shot.",
        "Far: up to 120 ft, for bows and crossbows.",
        "Very Far: past 120 ft, where no weapon reaches.",
        also="distance, close, near, far, very far",
    ),
    topic(
        "Speed",
        players("time-and-movement#movement"),
        "Slow: 15 ft a round, 45 yards a Turn, 3 miles a Watch.",
        "Normal: 30 ft a round, 90 yards a Turn, 6 miles a Watch.",
        "Fast: 45 ft a round, 135 yards a Turn, 9 miles a Watch.",
        "Rough ground, crawling, climbing or swimming costs one step. An overload, or 3 Fatigue, "
        "makes you Slow.",
        "Getting up from Prone takes half your move.",
        also="movement, move, slow, normal, fast, difficult terrain, crawling, pace",
    ),
    topic(
        "Light",
        players("time-and-movement#light-sources"),
        "Torch: 1 hour, which is 6 Turns. Bright for 30 ft, then dim for 30 ft.",
        "Lantern: as far as a torch, for 6 hours on a flask of oil.",
        "Candle: 1 hour. Bright for 5 ft, then dim for 5 ft.",
        "In the dark you are as good as blind: every roll has Setback, you move half as far, and "
        "you cannot search or read.",
        "Darkvision makes the nearest 30 ft one step brighter. The book gives dim light no "
        "penalty.",
        also="darkness, dark, torch, lantern, candle, oil, vision, dim light, light and darkness",
    ),
    topic(
        "Climbing",
        players("time-and-movement#climbing-swimming-crawling"),
        "You climb one Speed slower, unless you have a climbing Speed.",
        "A slick or awkward surface takes a STR check, at the Referee's DC. A Climbing Kit gives "
        "Edge.",
        "A long climb in armour risks Fatigue.",
        also="scale a wall, rope",
    ),
    topic(
        "Swimming",
        players("time-and-movement#climbing-swimming-crawling"),
        "You swim one Speed slower, unless you have a swimming Speed.",
        "Rough water takes a STR check. On a failure you get nowhere that round, and take 1 "
        "Fatigue.",
        "A long swim in armour risks Fatigue. The book has no rule for fighting under water.",
        also="rough water, river",
    ),
    topic(
        "Drowning",
        players("time-and-movement#suffocation"),
        "Your breath lasts 1 + CON minutes, and never less than 30 seconds.",
        "After that you have CON rounds, at least 1. As your next turn begins you fall to 0 HP "
        "and are dying.",
        "Nobody can stabilize you until you have air.",
        also="suffocation, holding breath, underwater, choking, air",
    ),
    topic(
        "Jumping",
        players("time-and-movement#jumping"),
        "After a run of 10 ft, you clear 10 + STR feet across or 3 + STR feet up. Halve these "
        "from a standstill.",
        "An obstacle or a bad landing can call for a STR or DEX check.",
        also="leap, long jump, high jump",
    ),
    topic(
        "Falling",
        players("time-and-movement#falling"),
        "The first 10 ft deal d6, the second add 2d6, the third 3d6, and so on. You land Prone.",
        "10 ft: d6. 20 ft: 3d6. 30 ft: 6d6. 40 ft: 10d6. 50 ft: 15d6. 60 ft: 21d6.",
        "The book gives no save and no upper limit.",
        also="fall damage, drop, pit, height, cliff",
        rolls={
            "Fall 10 ft": "d6",
            "Fall 20 ft": "3d6",
            "Fall 30 ft": "6d6",
            "Fall 40 ft": "10d6",
            "Fall 50 ft": "15d6",
            "Fall 60 ft": "21d6",
        },
    ),
)
