#include "common/game/screens/title_choice.h"

#include "common/paint/drawing.h"
#include "common/widgets/zoom.h"

namespace petka {

Picture withPlaySymbol(Picture picture) {
    return [picture = std::move(picture)](QPainter& painter) {
        {
            const Placed restored(painter, {});
            picture(painter);
        }
        const QPointF middle = kPictureArea.center();
        fillCircle(painter, middle, 58, kPaper);
        fillCircle(painter, middle, 51, QColor(0x2B9A3E));
        drawSymbol(painter, Symbol::Play, middle + QPointF(2, 0), 29, kPaper);
    };
}

Picture withTrail(Picture backdrop) {
    return [backdrop = std::move(backdrop)](QPainter& painter) {
        {
            const Placed restored(painter, {});
            backdrop(painter);
        }
        const Path road =
            Path({0, 150}).curve({90, 160}, {110, 100}, {160, 104}).curve({230, 110}, {230, 50}, {320, 56});
        painter.strokePath(road, roundPen(QColor(0xEBD7A6), 22));
        for (const auto& [at, mark] :
             {std::pair{QPointF(100, 128), 3}, {QPointF(160, 104), 4}, {QPointF(220, 82), 5}}) {
            fillCircle(painter, at + QPointF(0, 3), 26, QColor(0, 0, 0, 60));
            fillCircle(painter, at, 25, kPaper);
            drawStamp(painter, mark, at, 22);
        }
    };
}

ChoiceTile::ChoiceTile(const Theme& theme, TitleChoice choice, QWidget* parent)
    : Tile(theme, parent), choice_(std::move(choice)), picture_(choice_.picture) {
    setObjectName("choice-" + choice_.id);
    connect(this, &QAbstractButton::clicked, this, choice_.choose);
    whenTranslated(this, [this] {
        setText(choice_.title());
        best_ = choice_.best ? choice_.best() : QString();
        const auto [least, most] = choice_.players;
        const QString players = least < most ? tr("For one or two players") : tr("For two players");
        setAccessibleDescription((most > 1 ? players + '\n' : QString()) + choice_.detail() + '\n' + best_);
        setToolTip(choice_.detail());
        picture_.forget();
    });
}

void ChoiceTile::paint(QPainter& painter, const QRectF& area) {
    const QRectF face = paintPlate(painter, area, 13, theme().panel);
    const QRectF inner = face.adjusted(5, 5, -5, -5);
    QRectF picture = inner;
    if (face.width() > std::max(250.0, 2.2 * face.height())) {
        picture.setWidth(std::min(0.36 * inner.width(), 1.5 * inner.height()));
        paintCaption(painter, inner.adjusted(picture.width() + 10, -2, -4, 2), face.height() > 76 ? 19 : 16);
    } else if (face.height() > 160 * textScaleOf(*this) || group() == TitleChoice::Group::Campaign) {
        picture.setHeight(inner.height() - textSize(best_.isEmpty() ? 78 : 96));
        paintCaption(painter, inner.adjusted(8, picture.height() + 3, -8, 0), 24);
    } else {
        const bool wraps = textWidth(text(), 12) > inner.width();
        picture.setHeight(inner.height() - (wraps ? 31 : std::min(25.0, textSize(21))));
        drawFittedText(painter, inner.adjusted(0, picture.height(), 0, 4), text(), textSize(14), theme().ink,
                       wraps ? Qt::AlignCenter | Qt::TextWordWrap : int{Qt::AlignCenter});
    }
    paintPicture(painter, picture_, picture, 9);
    if (choice_.group != TitleChoice::Group::Continue)
        paintPlayers(painter, picture.topLeft() + QPointF(2, 2));
}

void ChoiceTile::paintCaption(QPainter& painter, QRectF area, double titleSize) const {
    const int left = Qt::AlignLeft | Qt::AlignVCenter;
    const double titleHeight = std::min(1.45 * textSize(titleSize), 0.52 * area.height());
    drawFittedText(painter, {area.topLeft(), QSizeF(area.width(), titleHeight)}, text(), textSize(titleSize),
                   theme().ink, left);
    area.setTop(area.top() + titleHeight);
    if (!best_.isEmpty()) {
        const double height = std::min(textSize(19), area.height());
        const QRectF line(area.left(), area.bottom() - height, area.width(), height);
        painter.fillPath(starPath({line.left() + 7, line.center().y()}, 7, 3, 5), theme().headline);
        drawFittedText(painter, line.adjusted(19, 0, 0, 0), best_, textSize(13), theme().ink, left);
        area.setBottom(line.top());
    }
    if (best_.isEmpty() || area.height() > textSize(32))
        drawFittedText(painter, area, choice_.detail(), textSize(13), theme().muted,
                       Qt::AlignLeft | Qt::TextWordWrap, QFont::Normal);
}

void ChoiceTile::paintPlayers(QPainter& painter, QPointF corner) const {
    const auto [least, most] = choice_.players;
    const QString number = least < most ? QString("%1–%2").arg(least).arg(most) : QString::number(most);
    const QRectF tag(corner, QSizeF(9 * most + textWidth(number, 12) + 15, 17));
    fillRounded(painter, tag, 7.5, QColor(0x22304A));
    for (int figure = 0; figure < most; ++figure)
        drawSymbol(painter, Symbol::Person, {tag.left() + 9 + 9 * figure, tag.center().y()}, 5, Qt::white);
    drawFittedText(painter, tag.adjusted(0, -1, -5, 1), number, 12, Qt::white,
                   Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace petka
