#include "common/game/screens/stage_node.h"

#include "common/core/stage/marks.h"
#include "common/paint/drawing.h"
#include "common/widgets/stamp_view.h"

namespace petka {
namespace {

constexpr QColor kLocked(0x5D, 0x62, 0x6E);
constexpr QColor kPassed(0x22, 0x7D, 0x3F);

} // namespace

StageNode::StageNode(const Theme& theme, Text name, const Look& look, QWidget* parent)
    : Tile(theme, parent), look_(look) {
    setObjectName(QString("stage-%1").arg(look.number));
    whenTranslated(this, [this, name = std::move(name)] {
        setAccessibleName(name());
        if (look_.mark != kNoMark)
            setAccessibleDescription(markInWords(look_.mark, look_.aided));
        else
            setAccessibleDescription(look_.open ? tr("Not passed yet") : tr("Locked"));
    });
}

void StageNode::paint(QPainter& painter, const QRectF& area) {
    const bool passed = look_.mark != kNoMark;
    const QColor open = passed ? kPassed : theme().accent;
    const QPointF centre = area.center();
    if (look_.endsChapter)
        painter.fillPath(starPath(centre, 33, 26, 12), QColor(0xFFC933));
    const double radius = look_.open ? 28 : 24;
    const QRectF face =
        paintPlate(painter, squareAround(centre, radius), radius - kRim, look_.open ? open : kLocked);
    const QString number = QString::number(look_.number);
    fillRing(painter, face.center(), radius - kRim - 2.5, radius - kRim,
             look_.open ? kPaper : kLocked.lighter(150));
    if (!look_.open) {
        drawSymbol(painter, Symbol::Lock, face.center() - QPointF(0, 2), 9, kLocked.lighter(215));
        const QRectF tag(centre.x() - 15, centre.y() + 15, 30, 17);
        fillRounded(painter, tag, 8.5, QColor(0x2B2F3A));
        drawFittedText(painter, tag, number, 12, Qt::white);
        return;
    }
    drawFittedText(painter, face.adjusted(5, 0, -5, 0), number, 21, passed ? Qt::white : theme().onAccent,
                   Qt::AlignCenter, QFont::ExtraBold);
    if (!passed)
        return;
    const QPointF stamp = centre + QPointF(21, 20);
    fillCircle(painter, stamp, 14.5, kPaper);
    drawStamp(painter, look_.mark, stamp, 13.5);
    if (look_.aided)
        drawAidSign(painter, stamp + QPointF(7, -19), 7);
}

} // namespace petka
