# Word lists for near matches in Spanish. English's file explains each one.

compare: letters

fillers:
  - (eh|em|mm|mmm|este|ah|ay|oh|pues|bueno|a ver|oye|mira|y|ya|entonces|hola|okay|ok|vale|perdona|perdón|o sea|alexa|güey|tío|uy)
  - (sí|venga|va|dale|anda|ándale|órale|sale|vamos|creo que|yo creo que|sabes qué|nada|no pues)
  - (yo|mejor|solo|nomás|que)
leads:
  - (puedes|podrías|me puedes|me podrías|nos puedes)
  - (quiero|queremos|quisiera|me gustaría|voy a|vamos a|prefiero|hay que|podemos)
tails:
  - (ya|ahora|ahorita|pues|entonces|gracias|por mí|esta vez|hoy|anda|venga|vale|va|ok|mejor|alexa|güey|tío|hombre|nomás|un momento)

only_alone: [yo, "no", otra, otra vez, vamos, venga, dale, va, sale, vale, bueno, claro, seguro, para, alto, basta, fin, nada, paso,
  pasar, sigo, sigue, listo, lista, jugar, tiempo, siguiente, atrás, cambio, tirada, uy, perfecto]

slips: {q: qué, k: qué, xq: porque, pa: para}

examples: {number: tres, seat: dos, names: sam, name: sam, player: sam, mover: sam, dice: los cincos,
  some_dice: los cincos, face: cinco, hand: escalera, points: mil, place: segundo, robot: robot, game: cinco dados,
  nearest: generala, variant: farkle, stated: grupos fijos, plain_rule: meta, level: fácil, topic: eso, switch: activa,
  rules: clásicas, rule: meta, setting: activado}

named_by:
  ReviewIntent: jugué jugado jugó análisis analiza suerte error errores equivoqué mal
  RollIntent: >
    tira tirar tiro tiras tíralos tírale tirada tirando tírame tiremos lanza lanzar lanzo lánzalos lánzale echa échalos
    échale avienta aviéntalos aventar rueden rodar arriesgo arriesgar arriesgamos rifo agita cubilete suerte otra arroja
    agítalos suéltalos arriésgale riesgo lanzamiento relanza rolea sacude tire tiradita rodando échame síguele
  PassIntent: &pass >
    planto plantarme plantar plantamos plántame planta paso pasar paro anota anotar anoto anótame anótalo anótalos
    anótamelo anótamelos apunta apúntame apúntalo apúntalos apúntamelos guarda guardo guardar guárdame aseguro asegurar
    quedo queda dejo déjalo conformo suficiente basta cobro suma súmame anótala puntuar puntúa plantarse plantado
    plantada banco banquear deposita escribe escríbelos guárdalos súmalos súmamelos sumar cobrar registra cedo finalizar
    cierro
  TakeItIntent: *pass
  TakePointsIntent: *pass
  TakeOfferIntent: >
    continúo continuar continúa sigo seguir sobran sobraron quedan quedaron aprovecho tomo acepto heredo agarro cojo
    tomar retomo restantes aprovechar
  FreshDiceIntent: nuevos cero seis frescos limpios sobras rechazar renuncio heredar limpia
  KeepIntent: >
    guardo guarda guardar guárdame aparto aparta quedo conserva conservo deja dejo déjame menos bloquea conservar
    quédate reservo retén sepárame quedan
  RerollIntent: >
    cambia cambio cambiar cámbiame tira tirar lanza relanza quita fuera avienta lanzo lánzalo reemplaza repite deshazte
    nuevo
  UndoIntent: >
    deshaz deshacer atrás anula equivoqué equivocado regresa retrocede deshazlo revierte rebobina regrésate devuélvele
  AMAZON.YesIntent: >
    sí claro vale ok okay supuesto acuerdo adelante dale venga confirmo correcto ajá confirmar segurísimo segurísima
    simón
  AMAZON.NoIntent: no nel ni arrepentí nanay conserva déjala idea esta
  AMAZON.ResumeIntent: continuar continúa continúo sigo sigue seguir seguimos
  AMAZON.StartOverIntent: >
    nueva nuevo reinicia reiniciar cero principio empezamos empezar empezarla comenzar comencemos recomenzar inicio
    reset resetéalo reiníciala otra
  ReadyIntent: >
    listo lista listos empezar empieza empecemos empezamos comenzar comienza comencemos inicia arranca jugar arrancamos
    arráncate empiece inicio juguemos
  WhereIntent: dónde íbamos quedamos estábamos retomar estado resúmeme situación hilo día
  StartIntent: >
    jugadores personas somos seremos jugamos jugar juegan revancha otra y nombres desquite nuevamente repetimos mismos
    siguiente otro estamos total nosotros nosotras entre versus
  SoloIntent: solo sola solito solita solitario yo individual único rivales nadie
  PlayIntent: >
    jugar juega juguemos jugamos pon abre cambia quiero cambiar echemos elijo iniciar juego prefiero apetece antoja
  DailyIntent: reto desafío
  PracticeIntent: practicar práctica entrenar
  QuickGameIntent: rápida rápido corta corto rapidita cortita breve exprés volada
  PlayRobotIntent: >
    robot máquina ordenador computadora compu ti contigo conmigo rival bot cpu robo contra enfrento enfrentarme reto
    contrincante
  EndGameIntent: >
    termina terminar acaba acabar acabó cancela abandonar rindo finaliza abandonamos anula descarta elimina finalizar
  FinishNowIntent: termina terminar terminemos acaba acabemos ganador gana gane ganó finaliza cerramos campeón
  AddPlayerIntent: >
    añade agrega mete apunta incluye une también suma falta entra anota añadir incorpora inscribe registre sienta
    jugadora jugar sitio entrar
  AddRobotIntent: añade agrega mete incluye también suma pon además
  RemovePlayerIntent: quita saca elimina borra va fue retira ya baja desapunta quitar remueve tacha
  SkipPlayerIntent: salta sáltate saltar brinca bríncate pasa turno sáltala sáltatelo omitir omite ronda vuelta
  RenameIntent: llama llamo llámale nombre ponle cambia cámbiale dile renombrar
  GoFirstIntent: empieza empiece primero primera comienza comience sale arranca inicie comenzar primer abra
  DrawIntent: quién sortea sorteo suertes rifa orden alto
  SetLevelIntent: nivel dificultad
  EasierIntent: fácil baja bájale demasiado muy bajar peor facilito torpe tonto flojo principiante
  HarderIntent: difícil sube súbele demasiado muy mejor listo fuerte subir máximo
  ExpertIntent: experto avanzado
  TalkLessIntent: menos breve cortas grano comentarios necesario explicaciones enrolles hables
  FasterIntent: rápido deprisa
  SlowerIntent: despacio lento
  UsualSpeedIntent: velocidad
  SoundsIntent: sonido sonidos efectos
  TeachIntent: enséñanos enséñame tutorial
  RealDiceIntent: verdad reales propios cuenta
  PlayVariantIntent: jugar juega juguemos
  UseRulesIntent: reglas versión
  SetTargetIntent: hasta meta a objetivo gana gane tope
  SetRuleIntent: activa desactiva pon quita cuenten valgan meta enciende regla con

moves:
  RollIntent: planto plantarme anota espera nuevos lee repite basura
  PassIntent: &bank tira tirar tiro otra espera partida juego sigo
  TakeItIntent: *bank
  TakePointsIntent: *bank
  TakeOfferIntent: nuevos espera
  FreshDiceIntent: continuar espera partida
  KeepIntent: espera planto menos
  RerollIntent: espera guarda guardo menos
  AMAZON.YesIntent: espera pero planto
  AMAZON.NoIntent: espera pero planto tira
  AMAZON.ResumeIntent: espera para
  ReadyIntent: espera cena nueva nuevo

negations: no ni nunca jamás tampoco sin
remarks: >
  cuando porque antes después era fue había tenía dije dijo dice siempre veces ayer anoche mañana luego pasado pasada
  debería deberías quizá quizás igual casi pensando piensa pregunto o tus alguien hubiera hubieras habría tiraría
  plantaría sería será
# So do these forms of a verb. They are matched with their accents, which the lists are not.
past: '\w{3,}(ó|é|aste|aba|aría)'
about_others: ella ellos alguien nadie quién dónde cuál abuela abuelo mamá papá
question_words: qué quién cómo dónde cuándo cuál cuánto cuántos por debería puedo es hay vas tiras quieres
# A line that begins like this is a question or a condition, even without its marks.
asking: '\W*(¿|(y |pero )?si \w)'
also_orders: ""
subjects: yo tú

everyday: >
  a ahí ahora al aquí así bien con de del el en esa ese eso esos esta este la las le lo los más me mejor mi mis muy nos para
  poco pues que se todo un una vez y ya yo

decoys:
  - pásame (la sal|las papas|las patatas|el mando|el control|el agua)
  - (tira (eso a la basura|la basura|de la puerta)|riega la planta|anota (el teléfono|la receta)|guarda (la leche|los platos|silencio))
  - (se cayó un dado|corta el queso en dados|cambia de canal)
  - (qué tiempo hace|qué hora es|pon un temporizador|pon música|(enciende|apaga) la luz|(sube|baja) el volumen|cuéntame un chiste)
  - (quién quiere (café|agua|algo de comer)|tengo (hambre|sueño)|bien hecho|buena tirada|buena suerte|qué mala suerte|ay no|guau)
