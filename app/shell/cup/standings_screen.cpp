#include "app/shell/cup/standings_screen.h"

#include "app/shell/cup/boards.h"
#include "common/game/screens/twist_art.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/paint/playfield.h"
#include "common/storage/settings.h"
#include "common/text/names.h"
#include "common/text/stage_files.h"
#include "common/widgets/zoom.h"

namespace petka {

namespace {

/// An event's picture shows the computer's play after this many tenths of a second.
constexpr int kPicturedTenths = 28;

/// An event to choose: a picture of its play, its order and its twists.
class EventTile : public Tile {
public:
    EventTile(const GameInfo& game, const PlayerProfile& reader, const Stage& event)
        : Tile(kCupTheme), reader_(reader), keys_(game.id, game.controls, reader), game_(game),
          event_(event) {
        setObjectName(QString::fromStdString(event.key));
        captioned(this, inCurrentLanguage(event.goal));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setMaximumHeight(150);
    }

protected:
    void paint(QPainter& painter, const QRectF& area) override {
        QRectF plate = paintPlate(painter, area, 14, theme().panel).adjusted(6, 6, -8, -6);
        const QRectF frame = cutLeft(plate, std::min(1.45 * plate.height(), 0.5 * plate.width()));
        paintPlay(painter, frame);
        for (double x = 0; const Twist twist : event_.conditions.twists)
            drawTwist(painter, twist, frame.bottomLeft() + QPointF(17 + std::exchange(x, x + 32), -17), 15);
        plate.adjust(9, 0, 0, 0);
        const Ink ink(painter, *this);
        const Text below = event_.seats == 2 ? PHRASE("Cup", "Face to face") : game_.title;
        ink.whole(cutBottom(plate, 22), below(), 13, Qt::AlignLeft, theme().muted);
        ink.whole(plate, text(), 18, Qt::AlignLeft, theme().ink);
    }

private:
    void paintPlay(QPainter& painter, const QRectF& frame) {
        const QSize size = (frame.size() * zoomOf(*this)).toSize();
        if (picture_.deviceIndependentSize().toSize() != size)
            picture_ = pictureOfPlay(size);
        QBrush picture(picture_);
        picture.setTransform(
            QTransform::fromTranslate(frame.left(), frame.top()).scale(1 / zoomOf(*this), 1 / zoomOf(*this)));
        fillRounded(painter, frame, 9, picture);
    }

    QPixmap pictureOfPlay(QSize size) const {
        std::unique_ptr<Demonstration> play;
        Playfield field(kPictureArea, [&play](Canvas& canvas) { play->paint(canvas); });
        play = game_.demonstrate({game_, reader_, keys_, &event_}, field);
        for (int tenth = 0; tenth < kPicturedTenths; ++tenth)
            play->advance(0.1, field);
        field.setCellSize(0);
        field.resize(size);
        return field.grab();
    }

    PlayerProfile reader_;
    KeyMap keys_;
    const GameInfo& game_;
    const Stage& event_;
    QPixmap picture_;
};

QWidget* makeChooserLine(const Party& party) {
    const int chooser = party.cup.chooser();
    //: %1 is a player's name, of either gender.
    const Text words = [name = party.nameOf(chooser)] {
        return PHRASE("Cup", "%1, choose what comes next")().arg(isolated(name()));
    };
    auto* line = new Writing(words, [words, face = party.faceOf(chooser)](const Ink& ink, QRectF area) {
        drawFace(ink.painter(), face, cutLeft(area, 58).center(), 23);
        ink.whole(area.adjusted(0, -4, 0, 4), words(), 18, Qt::AlignLeft, kCupTheme.ink);
    });
    line->setFixedHeight(52);
    return line;
}

} // namespace

StandingsScreen::StandingsScreen(const Party& party, const PlayerProfile& reader)
    : CupScreen("cup-standings", inCurrentLanguage(party.cup.heat().event->name)) {
    const cup::Cup& cup = party.cup;
    auto* results = makeLayout<QVBoxLayout>(nullptr, 4);
    results->addWidget(makeStandingsBoard(party, reader.get(settings::kReducedMotion)), 1);
    if (cup.format().together)
        results->addWidget(makeTeamBar(cup));
    auto* row = makeLayout<QHBoxLayout>(nullptr, 12);
    content().addLayout(row, 1);
    if (cup.over()) {
        row->addStretch(1);
        row->addLayout(results, 5);
        row->addStretch(1);
        addButton(Symbol::Next, PHRASE("Cup", "To the Podium"), [this] { emit podiumRequested(); }, true);
        return;
    }
    row->addLayout(results, 5);
    row->addLayout(makeOffer(party, reader), 4);
    if (!party.watched && !cup.isDecider(cup.heats().size()))
        addButton(Symbol::Person, PHRASE("Players", "Who is playing?"), [this] { emit rosterRequested(); });
}

QLayout* StandingsScreen::makeOffer(const Party& party, const PlayerProfile& reader) {
    auto* column = makeLayout<QVBoxLayout>(nullptr, 0);
    column->addWidget(makeChooserLine(party));
    for (const Stage* event : party.cup.offer()) {
        auto* tile = new EventTile(party.gameOf(*event), reader, *event);
        connect(tile, &QAbstractButton::clicked, this, [this, event] { emit chosen(*event); });
        column->addWidget(tile, 1);
        if (focusProxy() == nullptr)
            setFocusProxy(tile);
    }
    column->addWidget(makeCupWords(party.titleOfHeat(party.cup.heats().size()), 15, 24, kCupTheme.accent));
    return column;
}

} // namespace petka
