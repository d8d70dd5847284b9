#include "app/shell/home/defeat_strip.h"

#include "common/game/screens/cup_art.h"
#include "common/game/screens/replay_buttons.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/widgets/zoom.h"

namespace petka {

DefeatStrip::DefeatStrip(const Theme& theme, const rivalry::Defeat& defeat, const Services& services,
                         QWidget* parent)
    : QWidget(parent), defeat_(defeat) {
    setObjectName("defeat");
    setSpokenName(this, [this] { return QString(headline() + ' ' + detail()); });
    const PlayerProfile& player = services.profile;
    buttons_ = makeReplayButtons(
        theme, services.replays,
        replayOfRecord(player.shared(), defeat.game->records(*defeat.mode), defeat.rival.record),
        ReplayButtons::WithWords);
    auto* close = new Pill(theme, {}, Symbol::Cross);
    close->setObjectName("dismiss");
    setSpokenName(close, PHRASE("Stages", "Close"));
    connect(close, &QAbstractButton::clicked, this, [player, key = defeat.key] {
        player.change([key](ProfileValues& values) { values.remove(key); });
    });
    buttons_->layout()->addWidget(close);
    auto* row = makeLayout<QHBoxLayout>(this, 0, {0, 0, 8, 0});
    row->addStretch();
    row->addWidget(buttons_);
}

bool DefeatStrip::shows(const rivalry::Defeat& defeat) const {
    return defeat.key == defeat_.key && defeat.rival.player == defeat_.rival.player &&
           defeat.rival.record == defeat_.rival.record;
}

QString DefeatStrip::headline() const {
    //: %1 is a player's name, of either gender.
    return PHRASE("Replays", "%1 is ahead of you now!")().arg(
        isolated(shownName(defeat_.rival.player.name())));
}

QString DefeatStrip::detail() const {
    return defeat_.game->title() + "  ·  " + defeat_.mode->title() + "  ·  " +
           defeat_.game->describerOf(*defeat_.mode)(defeat_.rival.record);
}

void DefeatStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = zoomOf(*this);
    const Placed zoomed(painter, {}, zoom);
    const QRectF plate(4, 1, width() / zoom - 8, kHeight - 2);
    fillRounded(painter, plate, 14, kCupTheme.panel);
    drawFace(painter, defeat_.rival.player.face(), {plate.left() + 26, plate.center().y()}, 19);
    const QRectF words(plate.left() + 54, plate.top() + 1, buttons_->x() / zoom - 62, 24);
    const int left = Qt::AlignLeft | Qt::AlignVCenter;
    drawElidedText(painter, words, headline(), 16, kCupTheme.accent, left);
    drawElidedText(painter, words.translated(0, 20), detail(), 13, kCupTheme.ink, left);
}

} // namespace petka
