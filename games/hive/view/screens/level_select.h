#pragma once

#include "common/storage/profile.h"
#include "common/text/text.h"

#include <QAbstractButton>

namespace petka::hive {

/// A honeycomb of the numbered levels, ten to a row.
class LevelSelect : public QWidget {
    Q_OBJECT

public:
    explicit LevelSelect(const Profile& profile);

    /// Reads the progress again, and puts the focus on the next level.
    void refresh();

signals:
    void chosen(int number);
    void backRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Profile& profile_;
    QList<QAbstractButton*> cells_;
};

} // namespace petka::hive
