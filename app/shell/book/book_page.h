#pragma once

#include "common/widgets/tile.h"

#include <QVBoxLayout>

namespace petka {

/// One page of the record book: a heading between two arrows that leaf through it, and what is written below.
class BookPage : public QWidget {
    Q_OBJECT

public:
    /// The two texts are the spoken names of the arrows.
    BookPage(const Text& previous, const Text& next, QWidget* parent);

    /// Takes ownership of both widgets. With only one leaf there are no arrows.
    void write(QWidget* heading, QWidget* content, bool hasOthers);

signals:
    /// `by` is 1 or -1.
    void leafed(int by);

private:
    QHBoxLayout* top_ = new QHBoxLayout;
    QVBoxLayout* column_ = new QVBoxLayout(this);
    QList<Pill*> arrows_;
    QWidget* heading_ = nullptr;
    QWidget* content_ = nullptr;
};

} // namespace petka
