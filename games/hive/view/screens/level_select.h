#pragma once

#include "common/core/stage/marks.h"
#include "common/text/text.h"

#include <QAbstractButton>

namespace petka::hive {

/// A honeycomb of the first book's levels, ten to a row.
class LevelSelect : public QWidget {
    Q_OBJECT

public:
    LevelSelect();

    /// Shows these marks, and puts the focus on the next level.
    void display(const MarkSheet& marks);

signals:
    void chosen(int number);
    void backRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    MarkSheet marks_;
    QList<QAbstractButton*> cells_;
};

} // namespace petka::hive
