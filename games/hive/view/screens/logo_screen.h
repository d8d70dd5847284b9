#pragma once

#include "common/paint/theme.h"

#include <QWidget>

namespace petka::hive {

class LogoScreen : public QWidget {
    Q_OBJECT

public:
    explicit LogoScreen(const Theme& theme);

signals:
    void playRequested();
    void backRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace petka::hive
