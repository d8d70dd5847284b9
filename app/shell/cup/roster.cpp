#include "app/shell/cup/roster.h"

#include "app/shell/cup/cup_screen.h"
#include "app/shell/cup/party.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/storage/cup/cup_history.h"
#include "common/storage/players.h"
#include "common/widgets/zoom.h"

namespace petka {

namespace {

constexpr int kRosterColumns = 6;

/// A face with its name below. With no face, it shows a plus.
class RosterTile : public Tile {
public:
    RosterTile(std::optional<int> face, Text name) : Tile(kCupTheme), face_(face), name_(std::move(name)) {
        whenTranslated(this, [this] { setText(name_().replace('&', "&&")); });
        setCheckable(face.has_value());
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setMinimumSize(84, 96);
        setMaximumSize(170, 180);
    }

protected:
    void paint(QPainter& painter, const QRectF& area) override {
        QRectF plate = paintPlate(painter, area, 16, isChecked() ? QColor(0x4654B8) : theme().panel);
        const Ink ink(painter, *this);
        ink.line(cutBottom(plate, ink.scaled(27)).adjusted(5, 0, -5, -3), name_(), 16, Qt::AlignHCenter,
                 isChecked() ? theme().ink : theme().muted);
        const double radius = std::min(plate.width(), plate.height()) / 2 - 6;
        const QPointF centre = plate.center() + QPointF(0, 3);
        if (!face_) {
            fillRing(painter, centre, radius - 3, radius, theme().muted);
            drawSymbol(painter, Symbol::Plus, centre, radius / 2, theme().ink);
            return;
        }
        drawFace(painter, *face_, centre, radius);
        const QPointF corner = plate.topRight() + QPointF(-17, 17);
        if (isChecked()) {
            fillCircle(painter, corner, 13, theme().accent);
            drawSymbol(painter, Symbol::Tick, corner, 7.5, theme().onAccent);
        } else {
            fillCircle(painter, centre, radius + 1, withAlpha(theme().panel, 0.55));
            fillRing(painter, corner, 10, 12.5, theme().muted);
        }
    }

private:
    std::optional<int> face_;
    Text name_;
};

} // namespace

Roster::Roster(Profile& profile, std::vector<cup::Entrant> entrants)
    : profile_(profile), entrants_(std::move(entrants)), given_(entrants_.size()),
      grid_(makeLayout<QGridLayout>(this, 0)) {
    for (const PlayerProfile& player : players::all(profile)) {
        if (std::ranges::count(entrants_, player.id().toStdString(), &cup::Entrant::player) == 0 &&
            entrants_.size() < cup::kMostEntrants)
            entrants_.emplace_back(cups::entrantOf(player)).present = given_ == 0;
    }
    auto* visitor = new RosterTile({}, PHRASE("Cup", "Visitor"));
    visitor->setObjectName("visitor");
    connect(visitor, &QAbstractButton::clicked, this, &Roster::addVisitor);
    visitor_ = visitor;
    for (int index = 0; index < std::ssize(entrants_); ++index)
        addTile(index);
    arrange();
}

void Roster::addTile(int index) {
    auto* tile = new RosterTile(entrants_[index].face, nameOfEntrant(profile_, entrants_, index));
    tile->setChecked(entrants_[index].present);
    connect(tile, &QAbstractButton::toggled, this, [this, index](bool ticked) {
        entrants_[index].present = ticked;
        emit changed();
    });
    tiles_ << tile;
}

// Visitors take faces from the end of the list, where the animals are.
void Roster::addVisitor() {
    int face = PlayerProfile::kFaces - 1;
    while (std::ranges::count(entrants_, face, &cup::Entrant::face) > 0)
        --face;
    entrants_.push_back({.face = face});
    addTile(static_cast<int>(entrants_.size()) - 1);
    if (entrants_.size() == cup::kMostEntrants)
        tiles_.last()->setFocus();
    arrange();
    applyZoom(*this, zoomOf(*this), textScaleOf(*this));
    emit changed();
}

void Roster::arrange() {
    QList<QWidget*> shown = tiles_;
    if (entrants_.size() < cup::kMostEntrants)
        shown << visitor_;
    else
        visitor_->hide();
    const auto count = static_cast<int>(shown.size());
    const int columns = count <= kRosterColumns ? count : (count + 1) / 2;
    QWidget* previous = nullptr;
    for (int index = 0; QWidget* tile : std::as_const(shown)) {
        grid_->removeWidget(tile);
        grid_->addWidget(tile, index / columns, index % columns);
        setTabOrder(std::exchange(previous, tile), tile);
        ++index;
    }
    for (int column = 0; column < kRosterColumns; ++column)
        grid_->setColumnStretch(column, column < columns ? 1 : 0);
}

std::vector<cup::Entrant> Roster::entrants() const {
    std::vector<cup::Entrant> chosen;
    for (std::size_t index = 0; index < entrants_.size(); ++index)
        if (index < given_ || entrants_[index].present)
            chosen.push_back(entrants_[index]);
    return chosen;
}

int Roster::ticked() const {
    return static_cast<int>(std::ranges::count(entrants_, true, &cup::Entrant::present));
}

} // namespace petka
