<?xml version="1.0" encoding="UTF-8"?>
<corrections>
  <correction section="sect61" in2026="b335c951" reason="The least bet is 10 Kika.">
    <amend>
      <numberPicker text="The stake" es-text="La apuesta" min="1" money="true" currency="kika"/>
      <numberPicker text="How many Kika do you bet?" es-text="¿Cuántas kikas apuestas?" min="10" money="true" currency="kika"/>
    </amend>
    <after>
      <test expression="[KIKA] &lt; 10">
        <choiceState section="all" set="disabled"/>
      </test>
    </after>
  </correction>

  <correction section="sect184" in2026="28a00a23" reason="The least bet in the next section is 10 Kika.">
    <replace>
      <test expression="[KIKA] &lt; 10">
        <choiceState section="sect61" set="disabled"/>
      </test>
    </replace>
  </correction>
</corrections>
