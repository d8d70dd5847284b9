<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-petka-replay">
    <comment>Petka replay</comment>
    <comment xml:lang="mk">Снимка од Петка</comment>
    <comment xml:lang="ru">Повтор из «Пятёрки»</comment>
    <icon name="petka"/>
    <glob pattern="*.replay"/>
    <magic priority="80">
      <match type="string" offset="0" value="PETKA-REPLAY\n"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-petka-progress">
    <comment>Petka progress</comment>
    <comment xml:lang="mk">Напредок од Петка</comment>
    <comment xml:lang="ru">Прогресс из «Пятёрки»</comment>
    <icon name="petka"/>
    <glob pattern="*.petka"/>
    <magic priority="80">
      <match type="string" offset="0" value="{&quot;petka&quot;:&quot;progress&quot;"/>
    </magic>
  </mime-type>
</mime-info>
