#pragma once

#include "common/ui/profile.h"
#include "common/ui/text.h"

#include <QAbstractButton>

namespace petka::hive {

/// A honeycomb of the numbered levels, ten to a row.
class LevelSelect : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Hive)

public:
    LevelSelect(const Profile& profile, const std::function<void(int)>& choose, std::function<void()> back);

    /// Reads the progress again, and puts the focus on the next level.
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Profile& profile_;
    QList<QAbstractButton*> cells_;
};

} // namespace petka::hive
