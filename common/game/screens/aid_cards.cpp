#include "common/game/screens/aid_cards.h"

#include "common/game/screens/aid_art.h"
#include "common/paint/drawing.h"
#include "common/storage/player_aids.h"

#include <QButtonGroup>

namespace petka {
namespace {

constexpr Aids kSomeAids{.pacePercent = 80, .sturdy = 1, .noHurry = true};
constexpr std::array kPresets{Aids{}, kSomeAids, kAllAids};

/// A button with a picture and a caption, and under them a row of dots for how far the aid is turned up.
class AidTile : public Tile {
public:
    AidTile(const Theme& theme, const char* name, Picture picture, int mostLevel = 0)
        : Tile(theme), picture_(std::move(picture)), mostLevel_(mostLevel) {
        setObjectName(name);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void setLevel(int level) {
        level_ = level;
        update();
    }

protected:
    QSizeF wantedSize() const override { return {0, kPictureHeight + textSize(20) + dotsHeight() + 18}; }

    void paint(QPainter& painter, const QRectF& area) override {
        const bool on = level_ > 0;
        const QRectF face = paintPlate(painter, area, 12, on ? theme().accent : theme().raised());
        const QColor ink = on ? theme().onAccent : theme().ink;
        const double width = std::min(face.width() - 10, 2.0 * kPictureHeight);
        const QRectF picture(face.center().x() - width / 2, face.top() + 5, width, kPictureHeight);
        paintPicture(painter, picture_, picture, 8);
        drawFittedText(painter, face.adjusted(5, kPictureHeight + 6, -5, -dotsHeight() - 2), text(),
                       textSize(14), ink);
        for (int dot = 0; dot < mostLevel_; ++dot)
            fillRing(painter, {face.center().x() + 16 * (dot - (mostLevel_ - 1) / 2.0), face.bottom() - 11},
                     dot < level_ ? 0 : 3.8, 5.5, ink);
        if (on && mostLevel_ == 0) {
            const QPointF corner = face.topRight() + QPointF(-15, 15);
            fillCircle(painter, corner, 11, ink);
            drawSymbol(painter, Symbol::Tick, corner, 6.5, theme().accent);
        }
    }

private:
    static constexpr double kPictureHeight = 72;

    double dotsHeight() const { return mostLevel_ > 0 ? 16 : 0; }

    PictureCache picture_;
    int mostLevel_;
    int level_ = 0;
};

/// One aid as a dial that a press turns up by one level, and from its highest level back to off.
struct AidDial {
    const char* id;
    Text name;
    Text detail;
    Picture picture;
    int mostLevel;
    int (*levelOf)(const Aids&);
    void (*setLevel)(Aids&, int);
};

std::array<AidDial, 4> aidDials() {
    return {{{"pace", PHRASE("Aids", "Pace"), PHRASE("Aids", "The game runs slower"), drawSnail,
              (100 - Aids::kSlowestPercent) / Aids::kPaceStepPercent,
              [](const Aids& aids) { return (100 - aids.pacePercent) / Aids::kPaceStepPercent; },
              [](Aids& aids, int level) { aids.pacePercent = 100 - level * Aids::kPaceStepPercent; }},
             {"sturdy", PHRASE("Aids", "Sturdy"), PHRASE("Aids", "More lives; take a piece back"),
              drawShieldedHeart, Aids::kSturdiest, [](const Aids& aids) { return aids.sturdy; },
              [](Aids& aids, int level) { aids.sturdy = level; }},
             {"no-hurry", PHRASE("Aids", "No hurry"), PHRASE("Aids", "Time never runs out"),
              drawSleepingClock, 1, [](const Aids& aids) { return static_cast<int>(aids.noHurry); },
              [](Aids& aids, int level) { aids.noHurry = level > 0; }},
             {"steady-hand", PHRASE("Aids", "Steady hand"), PHRASE("Aids", "Help to aim and steer"),
              drawBullseye, 1, [](const Aids& aids) { return static_cast<int>(aids.steadyHand); },
              [](Aids& aids, int level) { aids.steadyHand = level > 0; }}}};
}

QString levelInWords(int level, int mostLevel) {
    if (level == 0)
        return PHRASE("Aids", "Off")();
    return mostLevel == 1 ? PHRASE("Aids", "On")() : QString("%1 / %2").arg(level).arg(mostLevel);
}

class AidsCard : public Card {
public:
    AidsCard(const Theme& theme, const std::vector<PlayerProfile>& players)
        : Card("aids", PHRASE("Aids", "Aids"), kWide - 60), player_(players.front()),
          presets_(new AidPresets(theme)) {
        addPlayers(theme, players);
        addWidget(presets_);
        connect(presets_, &AidPresets::chosen, this, [this](const Aids& aids) { choose(aids); });
        addDials(theme);
        addText(PHRASE("Aids", "Every mark can be earned with aids."), "note");
        addButton(Symbol::Tick, PHRASE("Players", "Done"));
        whenTranslated(this, [this] { display(); });
    }

private:
    void addPlayers(const Theme& theme, const std::vector<PlayerProfile>& players) {
        auto* group = new QButtonGroup(this);
        auto* row = makeLayout<QHBoxLayout>(nullptr, 6);
        row->addStretch();
        for (const PlayerProfile& player : players) {
            auto* face = new FaceButton(theme, player.face(), shownName(player.name()));
            face->setCheckable(players.size() > 1);
            face->setChecked(player == player_);
            face->setEnabled(players.size() > 1);
            connect(face, &QAbstractButton::clicked, this, [this, player] {
                player_ = player;
                display();
            });
            group->addButton(face);
            row->addWidget(face);
        }
        row->addStretch();
        addLayout(row);
    }

    void addDials(const Theme& theme) {
        auto* grid = makeLayout<QGridLayout>(nullptr, 2);
        for (const AidDial& dial : dials_) {
            const int column = static_cast<int>(tiles_.size());
            tiles_ << new AidTile(theme, dial.id, dial.picture, dial.mostLevel);
            connect(tiles_.last(), &QAbstractButton::clicked, this, [this, &dial] {
                Aids aids = aidsOf(player_);
                dial.setLevel(aids, (dial.levelOf(aids) + 1) % (dial.mostLevel + 1));
                choose(aids);
            });
            grid->addWidget(tiles_.last(), 0, column);
            grid->addWidget(makeParagraph(dial.detail, "note"), 1, column);
            grid->setColumnStretch(column, 1);
        }
        addLayout(grid);
    }

    void choose(const Aids& aids) {
        setAids(player_, aids);
        display();
    }

    void display() {
        const Aids aids = aidsOf(player_);
        presets_->display(aids);
        for (qsizetype index = 0; index < tiles_.size(); ++index) {
            const AidDial& dial = dials_[index];
            tiles_[index]->setLevel(dial.levelOf(aids));
            tiles_[index]->setText(dial.name());
            tiles_[index]->setAccessibleDescription(levelInWords(dial.levelOf(aids), dial.mostLevel) + '\n' +
                                                    dial.detail());
        }
        tiles_.first()->setText(dials_.front().name() + QString(": %1%").arg(aids.pacePercent));
    }

    PlayerProfile player_;
    AidPresets* presets_;
    std::array<AidDial, 4> dials_ = aidDials();
    QList<AidTile*> tiles_;
};

} // namespace

AidPresets::AidPresets(const Theme& theme) {
    const std::array tiles{
        captioned(new AidTile(theme, "no-aids", drawSwimmer), PHRASE("Aids", "On my own")),
        captioned(new AidTile(theme, "some-aids", drawSwimmerInRing), PHRASE("Aids", "A little help")),
        captioned(new AidTile(theme, "all-aids", drawSwimmerInBoat), PHRASE("Aids", "All the help"))};
    auto* row = makeLayout<QHBoxLayout>(this, 2);
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        tiles[index]->setCheckable(true);
        connect(tiles[index], &QAbstractButton::clicked, this, [this, index] {
            display(kPresets[index]);
            emit chosen(kPresets[index]);
        });
        row->addWidget(tiles[index], 1);
    }
    display({});
}

void AidPresets::display(const Aids& aids) {
    for (int index = 0; index < layout()->count(); ++index) {
        auto* tile = static_cast<AidTile*>(layout()->itemAt(index)->widget());
        tile->setChecked(kPresets[index] == aids);
        tile->setLevel(tile->isChecked() ? 1 : 0);
    }
}

Card* makeAidsCard(const Theme& theme, const std::vector<PlayerProfile>& players) {
    return new AidsCard(theme, players);
}

} // namespace petka
