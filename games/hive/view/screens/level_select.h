#pragma once

#include "common/core/stage/marks.h"
#include "common/paint/theme.h"

#include <QAbstractButton>

namespace petka::hive {

class LevelSelect : public QWidget {
    Q_OBJECT

public:
    explicit LevelSelect(const Theme& theme);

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
