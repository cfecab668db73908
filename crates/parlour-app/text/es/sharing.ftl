## Sharing

share = Compartir
share-what = Qué compartir
share-day = La partida del { $date }
share-link = Enlace
share-code = Código
copy-link = Copiar enlace
copy-code = Copiar código
copied = Copiado
copied-aloud = Copiado al portapapeles.
link-copied = Enlace copiado.
code-copied = Código copiado.
copy-refused = El navegador no permitió copiarlo. Ya está seleccionado para que lo copies tú.
share-advice-on-disk = Este enlace apunta a tu propio disco. Envía mejor el código, para que la otra persona lo pegue en su Parlour.
share-advice-hosted = Quien tenga Parlour en su disco puede pegar el código en lugar de abrir el enlace.
paste-code = Pega el código que te enviaron
open-code = Abrir
