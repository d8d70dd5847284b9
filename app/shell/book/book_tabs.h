#pragma once

#include "common/widgets/tile.h"

namespace petka {

/// A bookmark that sticks out of the top of the book, and opens one spread. It shows a picture and a title,
/// or the picture alone if the player's text is too large for the title.
class Bookmark : public Tile {
public:
    Bookmark(Text title, Picture picture);

protected:
    void paint(QPainter& painter, const QRectF& area) override;

    QSizeF wantedSize() const override;

private:
    PictureCache picture_;
};

/// One of the tabs at the top of a game's left page.
class SectionTab : public Tile {
public:
    explicit SectionTab(Text title);

protected:
    void paint(QPainter& painter, const QRectF& area) override;
};

} // namespace petka
