#pragma once

#include <QLineEdit>

namespace petka::tetris {

/// A field for codes and addresses, which hold only Latin characters. A key that would type a letter of
/// another script types what it has in the US layout instead.
class LatinEntry : public QLineEdit {
    Q_OBJECT

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace petka::tetris
