#include "app/shell/cup/event_screens.h"

#include "app/shell/cup/boards.h"
#include "common/game/cards/live_help.h"
#include "common/game/screens/twist_art.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/text/names.h"
#include "common/text/stage_files.h"

namespace petka {

namespace {

KeyMap keysFor(const Party& party, const PlayerProfile& player) {
    const GameInfo& game = party.gameOf(*party.cup.heat().event);
    return {game.id, game.controls, player};
}

/// Makes a centred row of the event's twists, each with its picture. It is empty if there are none.
QLayout* makeTwistRow(const Stage& event, const GameInfo& game) {
    auto* row = makeLayout<QHBoxLayout>(nullptr, 6);
    for (const Twist twist : event.conditions.twists) {
        const Text description = describeTwist(twist, game);
        auto* line = new Writing(description, [twist, description](const Ink& ink, QRectF area) {
            const QString words = description();
            cutLeft(area, std::max(0.0, area.width() - ink.width(words, 17) - 46) / 2);
            drawTwist(ink.painter(), twist, cutLeft(area, 44).center(), 17);
            ink.whole(area, words, 17, Qt::AlignLeft, kCupTheme.ink);
        });
        line->setFixedHeight(36);
        row->addWidget(line);
    }
    return row;
}

Text callFor(const Party& party) {
    const std::span<const cup::Turn> turns = party.cup.turnsToPlay();
    return [first = party.nameOf(turns.front().entrant), second = party.nameOf(turns.back().entrant),
            alone = turns.size() == 1] {
        //: %1 is a player's name, of either gender.
        return alone ? PHRASE("Cup", "%1, your turn")().arg(isolated(first()))
                     : PHRASE("Cup", "%1 and %2, face to face")().arg(isolated(first()), isolated(second()));
    };
}

QWidget* makePortraits(const Party& party) {
    QList<int> faces;
    for (const cup::Turn& turn : party.cup.turnsToPlay())
        faces << party.faceOf(turn.entrant);
    return new Writing(callFor(party), [faces](const Ink& ink, const QRectF& area) {
        const double radius = std::min(area.height() / 2 - 8, 110.0);
        for (qsizetype index = 0; index < faces.size(); ++index) {
            const QPointF centre =
                area.center() +
                QPointF(2.3 * radius *
                            (static_cast<double>(index) - static_cast<double>(faces.size() - 1) / 2),
                        0);
            ink.painter().fillPath(starPath(centre, radius + 8, radius + 1, 24), kCupTheme.accent);
            drawFace(ink.painter(), faces[index], centre, radius - 3);
        }
    });
}

} // namespace

OpeningScreen::OpeningScreen(const Party& party, const PlayerProfile& reader)
    : CupScreen("cup-opening", party.titleOfHeat(party.cup.heats().size() - 1)), reader_(reader),
      keys_(keysFor(party, reader)) {
    const Stage& event = *party.cup.heat().event;
    const GameInfo& game = party.gameOf(event);
    content().addWidget(makeCupWords(inCurrentLanguage(event.goal), 38, 52));
    content().addWidget(makeCupWords([name = inCurrentLanguage(event.name),
                                      title = game.title] { return QString(name() + "  ·  " + title()); },
                                     15, 22, kCupTheme.muted));
    showing_ = new LiveHelp({game, reader_, keys_, &event}, kCupTheme);
    content().addWidget(showing_, 1);
    content().addLayout(makeTwistRow(event, game));

    if (!party.watched && event.seats == 1) {
        footer().addWidget(captioned(makeLabel("heading"), PHRASE("Cup", "Practise:")));
        for (const cup::Turn& turn : party.cup.heat().turns) {
            auto* face = new FaceButton(kCupTheme, party.faceOf(turn.entrant), {});
            face->setObjectName(QString("practise-%1").arg(turn.entrant));
            face->setFixedSize(42, 42);
            setSpokenName(face, [name = party.nameOf(turn.entrant)] {
                return QString(PHRASE("Cup", "Practise:")() + ' ' + name());
            });
            connect(face, &QAbstractButton::clicked, this,
                    [this, entrant = turn.entrant] { emit practiceRequested(entrant); });
            footer().addWidget(face);
        }
        footer().addStretch();
    }
    addButton(Symbol::Next, PHRASE("Stages", "Next"), [this] { emit started(); }, true);
}

// The demonstration refers to `keys_`.
OpeningScreen::~OpeningScreen() {
    delete showing_;
}

HandOverScreen::HandOverScreen(const Party& party, const Text& remark, bool begun)
    : CupScreen("cup-hand-over", party.titleOfHeat(party.cup.heats().size() - 1)),
      keys_(keysFor(party, party.playerOf(party.cup.turnsToPlay().front().entrant))) {
    const Stage& event = *party.cup.heat().event;
    auto* call = makeLayout<QVBoxLayout>(nullptr, 2);
    call->addWidget(makePortraits(party), 1);
    call->addWidget(makeCupWords(callFor(party), 36, 50));
    call->addWidget(makeCupWords(inCurrentLanguage(event.goal), 22, 32, kCupTheme.accent));
    if (remark)
        call->addWidget(makeCupWords(remark, 16, 24, kCupTheme.muted));
    call->addLayout(makeTwistRow(event, party.gameOf(event)));
    call->addSpacing(8);
    if (event.seats == 1)
        call->addLayout(makeGestureRows(kCupTheme, keys_, party.gameOf(event).gesturesIn(&event), 2));
    else
        call->addWidget(makeCupWords(
            PHRASE("Cup",
                   "Each of you has half of the keyboard, or a gamepad. The keys are shown in the game."),
            16, 50, kCupTheme.muted));
    QWidget* board = makeHeatBoard(party);
    board->setFixedWidth(200);
    auto* row = makeLayout<QHBoxLayout>(nullptr, 14);
    row->addLayout(call, 1);
    row->addWidget(board);
    content().addLayout(row, 1);

    if (!party.watched)
        addButton(Symbol::Aid, PHRASE("Aids", "Aids"), [this] { emit aidsRequested(); });
    if (!party.watched && !begun)
        addButton(
            Symbol::Aim, PHRASE("Cup", "Practise"),
            [this, entrant = party.cup.turnsToPlay().front().entrant] { emit practiceRequested(entrant); });
    addButton(
        Symbol::Play, begun ? PHRASE("Round", "Continue") : PHRASE("Round", "Start"),
        [this] { emit started(); }, true);
}

} // namespace petka
