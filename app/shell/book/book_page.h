#pragma once

#include "common/widgets/tile.h"

#include <QVBoxLayout>

namespace petka {

/// One page of the record book: a heading between Previous and Next arrows, and the content below.
class BookPage : public QWidget {
    Q_OBJECT

public:
    /// `previous` and `next` are the accessible names of the arrows.
    BookPage(const Text& previous, const Text& next, QWidget* parent);

    /// Replaces the page's heading and content, and owns them. `hasOthers` shows the page-turning arrows.
    void write(QWidget* heading, QWidget* content, bool hasOthers);

signals:
    /// An arrow was clicked: `by` is -1 for Previous, and 1 for Next.
    void turned(int by);

private:
    QHBoxLayout* top_ = makeLayout<QHBoxLayout>(nullptr, 4);
    QVBoxLayout* column_ = makeLayout<QVBoxLayout>(this, 2);
    QList<Pill*> arrows_;
    QWidget* heading_ = nullptr;
    QWidget* content_ = nullptr;
};

} // namespace petka
