#pragma once

#include <QWidget>

namespace petka::hive {

class LogoScreen : public QWidget {
    Q_OBJECT

public:
    LogoScreen();

signals:
    void playRequested();
    void backRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace petka::hive
