#include "app/shell/cup/entry_screen.h"

#include "common/paint/drawing.h"

#include <QButtonGroup>

namespace petka {

namespace {

struct EntryWords {
    Q_DECLARE_TR_FUNCTIONS(Cup)
};

/// A turn, with its share of the hand-overs, openings and results.
constexpr double kMinutesPerTurn = 0.7;

/// One of several choices: a sign, a caption, and a line of detail below it.
class FormatTile : public Tile {
public:
    using Sign = std::function<void(QPainter&, QPointF centre, const QColor& ink)>;

    FormatTile(Sign sign, const Text& caption, Text detail)
        : Tile(kCupTheme), sign_(std::move(sign)), detail_(std::move(detail)) {
        captioned(this, caption);
        setCheckable(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    QSizeF wantedSize() const override { return {0, 46 + textSize(22)}; }

    void paint(QPainter& painter, const QRectF& area) override {
        QRectF plate = paintPlate(painter, area, 14, isChecked() ? theme().accent : theme().panel);
        const QColor colour = isChecked() ? theme().onAccent : theme().ink;
        sign_(painter, cutLeft(plate, 70).center(), colour);
        plate.adjust(0, 4, -8, -4);
        const Ink ink(painter, *this);
        ink.whole(cutTop(plate, 0.55 * plate.height()), text(), 18, Qt::AlignLeft, colour);
        ink.whole(plate, detail_(), 13, Qt::AlignLeft, isChecked() ? colour : theme().muted);
    }

private:
    Sign sign_;
    Text detail_;
};

void drawDots(QPainter& painter, QPointF centre, const QColor& ink, int count) {
    for (int dot = 0; dot < count; ++dot)
        fillCircle(painter, centre + polar(8 + 1.4 * count, 360.0 * dot / count - 90), 5.5, ink);
}

void drawContestSign(QPainter& painter, QPointF centre, const QColor& ink) {
    for (const auto& [left, height] : {std::pair{-24.0, 22.0}, {-7.5, 36.0}, {9.0, 14.0}})
        fillRounded(painter, {centre + QPointF(left, 18 - height), QSizeF(15, height)}, 2.5, ink);
}

void drawTeamSign(QPainter& painter, QPointF centre, const QColor& ink) {
    for (const double x : {-17, 17, 0})
        drawSymbol(painter, Symbol::Person, centre + QPointF(x, x == 0 ? -5 : 5), 10, ink);
}

} // namespace

EntryScreen::EntryScreen(Profile& profile)
    : CupScreen("cup-entry", PHRASE("Cup", "Family Cup")), roster_(new Roster(profile, {})) {
    const auto advice = [this] {
        if (roster_->isPlayable())
            return PHRASE("Players", "Who is playing?")();
        return EntryWords::tr("Tick from two to eight faces");
    };
    advice_ = makeCupWords(advice, 17, 26);
    content().addWidget(advice_);
    content().addWidget(roster_, 1);
    addLengths();
    addKinds();
    addSwitch("handicaps", PHRASE("Cup", "Handicaps"), format_.handicaps);
    faceToFace_ = addSwitch("face-to-face", PHRASE("Cup", "Face to face"), format_.faceToFace);
    start_ = addButton(
        Symbol::Play, PHRASE("Round", "Start"),
        [this] {
            format_.faceToFace = format_.faceToFace && roster_->ticked() == 2;
            emit started(format_, roster_->entrants());
        },
        true);
    connect(roster_, &Roster::changed, this, [this, advice] {
        advice_->setText(advice());
        follow();
    });
    follow();
    if (!roster_->isPlayable())
        setFocusProxy(roster_->findChild<QWidget*>("visitor"));
}

void EntryScreen::addLengths() {
    auto* group = new QButtonGroup(this);
    auto* row = makeLayout<QHBoxLayout>(nullptr, 0);
    for (const int events : cup::kLengths) {
        auto* tile = new FormatTile([events](QPainter& painter, QPointF centre,
                                             const QColor& ink) { drawDots(painter, centre, ink, events); },
                                    [events] { return EntryWords::tr("%n event(s)", nullptr, events); },
                                    [this, events] {
                                        const int players = std::max(cup::kFewestPlayers, roster_->ticked());
                                        return EntryWords::tr("About %n minute(s)", nullptr,
                                                              qRound(kMinutesPerTurn * events * players));
                                    });
        tile->setObjectName(QString("events-%1").arg(events));
        tile->setChecked(events == format_.events);
        connect(tile, &QAbstractButton::clicked, this, [this, events] { format_.events = events; });
        group->addButton(tile);
        row->addWidget(tile, 1);
    }
    content().addLayout(row);
}

void EntryScreen::addKinds() {
    auto* group = new QButtonGroup(this);
    auto* row = makeLayout<QHBoxLayout>(nullptr, 0);
    for (const bool together : {false, true}) {
        auto* tile = together ? new FormatTile(drawTeamSign, PHRASE("Cup", "Together"),
                                               PHRASE("Cup", "Everyone's points against a target"))
                              : new FormatTile(drawContestSign, PHRASE("Cup", "Against each other"),
                                               PHRASE("Cup", "The most points win the cup"));
        tile->setObjectName(together ? "together" : "contest");
        tile->setChecked(together == format_.together);
        connect(tile, &QAbstractButton::clicked, this, [this, together] {
            format_.together = together;
            follow();
        });
        group->addButton(tile);
        row->addWidget(tile, 1);
    }
    content().addLayout(row);
}

Pill* EntryScreen::addSwitch(const char* name, Text words, bool& flag) {
    Pill* button = addButton(Symbol::Tick, std::move(words), [] {});
    button->setObjectName(name);
    button->setCheckable(true);
    button->setChecked(flag);
    connect(button, &QAbstractButton::toggled, this, [button, &flag](bool on) {
        flag = on;
        button->setSymbol(on ? Symbol::Tick : Symbol::Cross);
    });
    return button;
}

void EntryScreen::follow() {
    faceToFace_->setVisible(roster_->ticked() == 2 && !format_.together);
    start_->setEnabled(roster_->isPlayable());
    update();
}

} // namespace petka
