#include "app/shell/owner_heading.h"

#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/paint/symbols.h"
#include "common/widgets/widgets.h"

#include <QBoxLayout>

namespace petka {
namespace {

constexpr int kBadgePixels = 48;
/// The radius of a badge in a Picture's units.
constexpr double kBadgeRadius = 86;

QHBoxLayout* makeOwnerHeading(Picture badge, Text owner, Text note) {
    auto* picture = new PictureView(std::move(badge), kBadgePixels);
    picture->setFixedWidth(kBadgePixels);
    QLabel* explanation = makeParagraph(std::move(note), "note");
    explanation->setAlignment(Qt::AlignLeft);
    auto* words = makeLayout<QVBoxLayout>(nullptr, 0);
    words->addWidget(captioned(makeNameLabel("heading"), std::move(owner)));
    words->addWidget(explanation);
    auto* heading = makeLayout<QHBoxLayout>(nullptr, 10, {0, 0, 0, 4});
    heading->addWidget(picture);
    heading->addLayout(words, 1);
    return heading;
}

} // namespace

QHBoxLayout* makePlayerHeading(const PlayerProfile& player) {
    return makeOwnerHeading(
        [face = player.face()](QPainter& painter) {
            drawFace(painter, face, kPictureArea.center(), kBadgeRadius);
        },
        [name = player.name()] { return shownName(name); }, PHRASE("Preferences", "Only for you"));
}

QHBoxLayout* makeEveryoneHeading(const Theme& theme) {
    const auto drawHouse = [theme](QPainter& painter) {
        fillCircle(painter, kPictureArea.center(), kBadgeRadius, theme.ink);
        drawSymbol(painter, Symbol::Home, kPictureArea.center(), 0.55 * kBadgeRadius, theme.panel);
    };
    return makeOwnerHeading(drawHouse, PHRASE("Preferences", "The whole family"),
                            PHRASE("Preferences", "The same for everyone"));
}

} // namespace petka
