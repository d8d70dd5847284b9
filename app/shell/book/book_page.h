#pragma once

#include "common/widgets/tile.h"

#include <QVBoxLayout>

namespace petka {

/// The height of a page's heading, in unzoomed units.
inline constexpr int kPageHeadingHeight = 50;

/// Lays out `spread` as two facing pages of equal width.
void layOutSpread(QWidget& spread, QWidget* left, QWidget* right);

/// A heading with content below it. If the page has several leaves, arrows beside the heading turn them.
class BookPage : public QWidget {
public:
    struct Leaf {
        QWidget* heading;
        QWidget* content;
    };
    struct Leaves {
        int count = 1;
        int shown = 0;
        /// The accessible names of the arrows.
        Text previous = PHRASE("Records", "Previous page");
        Text next = PHRASE("Records", "Next page");
    };

    /// `make` makes the widgets of the leaf with a given index, whenever the page is turned to that leaf.
    BookPage(const Leaves& leaves, std::function<Leaf(int)> make, int headingHeight = kPageHeadingHeight);

private:
    void turnTo(int index);

    std::function<Leaf(int)> make_;
    int headingHeight_;
    int shown_ = 0;
    Leaf leaf_{};
    QHBoxLayout* top_ = makeLayout<QHBoxLayout>(nullptr, 2);
    QVBoxLayout* column_ = makeLayout<QVBoxLayout>(this, 0);
};

/// Holds one widget, which can be replaced while the book is on show.
class PageHolder : public QWidget {
public:
    using QWidget::QWidget;

    /// Deletes the widget held so far, and owns `content`.
    void hold(QWidget* content);

private:
    QVBoxLayout* column_ = makeLayout<QVBoxLayout>(this, 0);
    QWidget* content_ = nullptr;
};

} // namespace petka
