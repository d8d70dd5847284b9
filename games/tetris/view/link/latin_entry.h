#pragma once

#include <QLineEdit>

namespace petka::tetris {

/// A field for codes and addresses, in which keys for non-Latin letters type their US-layout characters.
class LatinEntry : public QLineEdit {
    Q_OBJECT

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace petka::tetris
