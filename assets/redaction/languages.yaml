# Written by scripts/gather-languages.mjs. See docs/redaction.md.
translated: >-
  a aan aanbevolen aanduiding aaneengesloten aangeboden aangeeft aangegeven aangehaalde aangekoppeld
  aangekoppelde aangemaakt aangemeld aangemelde aangenomen aangepast aangeraden aangeroepen
  aangesloten aangetroffen aangeven aangevraagd aangezet aanhalen aanhalingsteken aanhalingstekens
  aankoppelen aankoppeling aankoppelingspunt aanmaak aanmaken aanmelden aanmelding aannemen
  aanpassen aanpassing aanroep aanroepen aantal aanvraag aanwezig aanzetten ab abaixo abajo abandon
  abandonando abandonar abandonner abandonné abandonnée abandono abbastanza abbia abbild abbilden
  abbrechen abbreviazione abbruch aber aberta aberto abertos abertura abfangen abfrage abfragen
  abgebildet abgebrochen abgefangen abgefragt abgelaufen abgelaufene abgelegt abgelehnt abgeleitet
  abgerufen abgeschaltet abgeschlossen abgeschnitten abgetrennt abgewiesen abhängen abhängig
  abhängigkeit abhängigkeiten abierta abierto abiertos abilita abilitare abilitata abilitate
  abilitati abilitato abkürzung ablauf ablaufdatum ablaufen ablehnen abläuft abord aborta abortada
  abortado abortando abortar abre abreviación abreviatura abreviação abriendo abrindo abrir abrufen
  abréviation abschalten abschließen abschließende abschließendes abschluss abschneiden abschnitt
  abschnitte abschnitten absence absente absolue absoluta absoluten absoluter absoluto absoluut
  abspeichern abspielen abstand absturz abtrennen abweichung aby abzufragen abzurufen ac acceder
  accedere acceptant acceptation accepte accepteert acceptent accepter accepteren accepté acceptée
  acceptées acceptés accesibles acceso accesos accessi accessible accessibles accesso accetta
  accettano accettare accettata accettate accettati acciones acción accoda accolade accordé accueil
  accès accéder aceita aceitam aceitando aceitar aceitas aceito aceitos aceitáveis acepta aceptables
  aceptada aceptan aceptando aceptar acerca acessado acessar acesso acessível ach acht achtergrond
  achterhalen achtervoegsel aciertos acima acontecer acordar acordo acquisire acquisition
  acquisizione acquérir actie actief actienaam acties actieve actif actifs action actions activa
  activación activada activadas activado activados activando activar activarse activas activation
  active activeert activer activeren actives activez activo activos activé activée activées activés
  actual actuales actualiza actualizaciones actualización actualizada actualizado actualizando
  actualizar actualmente actuel actuelle actuellement actuelles actuels acuerdo acumula ad adecuado
  adelante además adequado adiciona adicionada adicionadas adicionado adicionados adicionais
  adicional adicionales adicionalmente adicionando adicionar adição adjuntar administración
  administracyjnego administrador administrar administrateur administrateurs administrativo
  administrator administratora administratorem admite admiten admitida admitidas admitido admitidos
  adquirir adres adresem adresfamilie adressage adressbereich adresse adressen adresses
  adressfamilie adresstyp adresu adresy adresów advertencia adéquat af afbeelding afbreken afdalen
  afdrukken afdwingen afecta afeta affectation affecte affecter affecté affectée affectés affichage
  affiche afficher affiché affichée affichées affichés affinché afgebroken afgekapt afgekort
  afgesloten afgewezen afhandelen afhandeling afhankelijk afhankelijkheden afhankelijkheid afin
  afkappen afkoppelen afkorten afkorting afsluiten afsluitend afsluitende afsluiting afsluitwaarde
  afsplitsen afstand afwezig agente aggiorna aggiornamenti aggiornamento aggiornare aggiornata
  aggiornate aggiornato aggiunge aggiungere aggiungi aggiunta aggiunti aggiuntive aggiuntivi
  aggiuntivo aggiunto agit agli agora agotada agotado agotó agrandir agrega agregar agregue
  agrupamento aguarda aguardando aguardar aguarde ahora ahí ai aide ailleurs ainda ainsi ait aiuto
  ajout ajoute ajouter ajoutez ajouté ajoutée ajoutées ajoutés ajuda ajudar ajusta ajustando ajustar
  ajuste ajustement ajuster ajustes akceptowane akcja akcji akcją akcję aktion aktionen aktiv aktive
  aktiven aktiver aktives aktivieren aktiviert aktivierte aktivierung aktualisieren aktualisiert
  aktualisierte aktualisierter aktualisierung aktualisierungen aktualizacja aktualizacje
  aktualizacji aktualizowania aktualna aktualne aktualnego aktualnej aktualnie aktualny aktuell
  aktuelle aktuellen aktueller aktuelles aktywacja aktywacji aktywna aktywne aktywnego aktywny
  aktywnych aktywnym aktywować akzeptieren akzeptiert akzeptierte al alarm alarma alarme albo
  alcance alcanzable alcanzado alcanzó alcun alcuna alcune alcuni alcuno ale aleatoria aleatoriedade
  aleatorio aleatorios aleatória aleatório aleatórios alerta alerte alertes alfanumerici
  alfanumerycznych alfanumérico alfanuméricos algemene algo algorithme algorithmes algorithmus
  algoritme algoritmo algorytm algorytmu algum alguma algumas alguna algunas alguno algunos alguns
  algún aliasname aliasu aliasy aliasów alignement aligné alignée alignées alimentación alimentation
  alimentazione alineado alineamiento alinha alinhado alinhamento all alla alle alleen allerdings
  alles allgemein allgemeine allgemeinen allinea allineamento allo allocare allocati allocation
  allocato allocazione allora allouer alloué allouée alloués allozieren alloziert allá almacena
  almacenada almacenado almacenados almacenamiento almacenar almacén almeno alocado alocados alocar
  alocação alors alphanumerische alphanumérique alphanumériques als also alsof alt alte alten alter
  altera alterada alterado alterados alterando alterar alteração alterações altere alternando
  alternatief alternatieve alternatif alternatifs alternativa alternativas alternative alternativen
  alternativer alternatives alternativi alternativo alternativos alternatywnego alternatywny alterá
  altes altijd alto altra altre altri altrimenti altro altura alvo alvorens alvos aléatoire
  aléatoires além am ambas ambiente ambigua ambiguë ambito ambos ambígua ambíguo ammesse ammessi
  ammesso amministrativo amministratore amorçable amorçage améliore an analisa analisado analisar
  analisi analisável analiza analizable analizado analizador analizando analizar analizie analizy
  analizza analizzare analysable analyse analyser analyseur analysieren analysiert analysés anbieter
  anche ancho anchura ancien ancienne anciennes anciens ancora andato ander andere anderem anderen
  anderer anderes andernfalls anderweitig anexa anexado anexar anexo anfang anfangs anfitrión
  anfordern anforderung anforderungen anfrage anfragen anfügen anführungszeichen angabe angaben
  angeben angefordert angeforderte angeforderten angeforderter angegeben angegebene angegebenem
  angegebenen angegebener angegebenes angehalten angehängt angehängte angelegt angemeldet angenommen
  angepasst angepasste angeschlossen angeschlossenen angewendet angezeigt angezeigte angezeigten
  angibt angriff anhalten anhand anhängen ani anidado anidados anidamiento anlegen anleitung anmelde
  anmeldedaten anmeldeinformationen anmelden anmeldename anmeldung anmeldungen annehmen annidati
  anno annulation annule annuler annulla annullamento annullare annullata annullato annulé annulée
  année années ano anomalie anomalies anomalo anonimo anonyme anonymes anordnung anormal
  anormalement anormalmente anota anpassen anpassung ansehen ansonsten anstatt anstelle anteil
  anterior anteriores anteriormente antes antiga antigas antigo antigos antiguas antiguo antiguos
  antwoord antwoorden antwort antworten antwortet antérieure anula anulado anulowane anulowanie
  anulowano anulować anweisung anweisungen anwenden anwender anwendung anwendungen anzahl anzeige
  anzeigen anzugeben anzulegen anzuzeigen análise análisis ao aos apaga apagada apagado apagados
  apagando apagar aparece aparecer aparente aparición aparte apelido apelidos apenas aperta aperti
  aperto apertura apici aplica aplicable aplicaciones aplicación aplicado aplicar aplicará
  aplicativo aplicativos aplicação aplique aponta apparaat apparaatbestand apparaatgrootte
  apparaatnaam apparaatnummer apparaattype apparaissent apparaten apparaît apparaître appare
  apparente apparire apparié appariée appartenant appartiene appartient appel appelant appeler
  appelle appels appelé appena applica applicare application applicazione applicazioni applique
  appliquer appliqué appliquée appliquées appropriato approprié appuyer appuyez apre apresenta
  apresentado aprire apropiada apropiado apropriado après apunta após aquela aquele aqueles aqui
  aquí arbeit arbeiten arbeitet arbeitsspeicher arbeitsverzeichnis arbeitsverzeichnisses
  arborescence arbre arbres archief archiefbestanden archieven architecture architecturen
  architectuur architektur architektura architekturen architektury architekturze architettura
  archivage archivdatei archiven archiver archives archivi archivia archiviata archiviazione
  archivio archivo archivos archivs archiwa archiwum archiwów argomenti argomento argumencie
  argument argumentami argumente argumentem argumenten argumentliste argumento argumentos arguments
  argumentu argumenty argumentów arithmetischer arithmétique aritmetico aritmético armazena
  armazenado armazenados armazenamento armazenar arq arquitectura arquitecturas arquitetura arquivo
  arquivos arrancable arranque arrays arreglar arresta arrestare arresto arriver arrivo arrivée
  arrière arrêt arrête arrêter arrêté arrêtée arten arytmetyczne as ascii ascolto asegura asegúrese
  asigna asignaciones asignación asignada asignado asignados asignar asociación asociada asociado
  asociados asociar aspas assegna assegnare assegnata assegnato assegnazione assemblage asserzione
  assez assicurarsi assieme assignation assigner assigné assim assinado assinatura assinaturas
  associada associado associados associare associati associations associato associação associações
  associer associé associée associés assoluti assoluto assume assumido assunto assurer asterisco
  astuce asume asynchrone asynchroon así atalho ataque atención atendidas atenção atingido atingiu
  ativa ativada ativado ativando ativar ativas ativação ative ativo ativos atrasa atraso através
  atribuir atribuição atributo atributos atribuído atrybut atrybutu atrybuty atrybutów atrás
  attacher attaché atteindre atteint atteinte attend attende attendere attendez attendre attendu
  attendue attendus attente attention attenzione attesa attesi atteso attiva attivare attivata
  attivato attivazione attive attivi attivo attraverso attribuer attribut attributen attributes
  attributi attributo attributs attributwert attribuut attribué attuale attualmente atuais atual
  atualiza atualizada atualizando atualizar atualização atualizações atualmente até au auch aucun
  aucune auditoria auditoría audytu auf aufeinander aufforderung auffüllen aufgabe aufgebaut
  aufgeführt aufgefüllt aufgegeben aufgelistet aufgelöst aufgerufen aufgeräumt aufgeteilt
  aufgetreten aufgezeichnet aufgrund aufheben auflisten auflistung auflösen auflösung aufruf
  aufrufen aufräumen aufteilen auftreten auftritt aufwecken aufzeichnungen aufzubauen aufzulisten
  aufzählen augmentation augmenter aumenta aumentare aumento aunque auparavant auquel aurait aus
  ausdr ausdruck ausdrucks ausdrücke ausdrücken ausdrücklich ausente ausführbar ausführen
  ausführliche ausführung ausgabe ausgabedatei ausgabedateien ausgabeformat ausgaben ausgeben
  ausgeführt ausgeführte ausgeführten ausgegeben ausgehende ausgehängt ausgelassen ausgelesen
  ausgelöst ausgerichtet ausgeschaltet ausgeschlossen ausgeschöpft ausgewertet ausgewichen
  ausgeworfen ausgewählt ausgewählte ausgewählten aushängen auslagerungsspeicher auslassen auslesen
  auslösen ausnahme ausreichend ausrichten ausrichtung ausschalten ausschließen ausschließlich aussi
  auswahl ausweg auswerfen auswerten auswertung auswirkung auswirkungen auswählen auszuführen auszug
  auszugeben auszugebenden auszuwählen autant autenticación autenticado autenticados autenticar
  autenticarse autenticarsi autenticazione autenticação autentificación authenticatie
  authentification authentifier authentifizieren authentifiziert authentifizierung
  authentifizierungs authentifizierungsmethoden authentifizierungsserver authentifizierungstyp
  authentifié authentifiées auto automatica automaticamente automatici automatico automatique
  automatiquement automatiques automatisch automatische automatischen automatischer automatisches
  automatyczne automatycznego automatycznie automatycznych automática automáticamente automático
  automáticos autonome autorisation autorisations autorise autoriser autorisiert autorisé autorisée
  autorisées autorisés autorità autorité autorización autorizado autorização autorizzati autorizzato
  autorizzazione autoryzacji autorzy autre autrement autres aux auxiliaire auxiliar auxquels außer
  außerdem außerhalb avaliação avance avancé avant avanzamento avec aver avere avertir avertissement
  avertissements avez avisa aviso avisos avoir avrebbe avvertimento avvia avviabile avviare avviata
  avviato avvio avvisi avviso awaria ayant ayuda ayudante ayudar azione azioni azzeramento azzerare
  azzerato ação ações añade añaden añadido añadiendo añadir año aún b backup baixa baixar baixo baja
  bajo bajt bajtach bajtowego bajtowych bajtu bajty bajtów balise balises banco bancos bandbreite
  bande bandera banderas bandes bardziej bardzo barra barramento barras barres basada basado basati
  basato bascule basculer base baseada baseado basierend basiert basierte basis basismap
  basisverzeichnis basse basso basura basé basée baudios bauen bavard baza bazie bazy bazę beachten
  beachtet beanspruchen beansprucht bearbeiten bearbeitet bearbeitung beaucoup bedeuten bedeutet
  bedeutung bedeutungen bedingte bedingung bedingungen bedoeld beende beenden beendet beendete
  beendigung befehl befehle befehlen befehls befehlsname befehlszeile befehlszeilenargumente
  befinden befindet beginn beginnen beginnend beginnende beginnt begint begonnen begrenzen begrenzt
  begrenzte begrenzung begrenzungen begrepen behalten behalve behandeld behandelen behandeling
  behandeln behandelt behebbarer beheben beheer beheerd beheren behoben behouden bei beibehalten
  beide beides beim beinhalten beinhaltet beispiel beispiele beispielsweise beizubehalten bekannt
  bekannte bekannten bekend bekende bekijken bekommen belangrijk belassen belegen belegt beleid
  beliebige beliebigen bem benachrichtigung benachrichtigungen benaderen benannte benannten benenne
  benodigde benoemde benutzen benutzer benutzerdaten benutzerdefinierten benutzerdefiniertes
  benutzerkennung benutzerkennungen benutzerkonto benutzern benutzername benutzernamen
  benutzernamens benutzers benutzt benutzte benutzter benutzung benötigen benötigt benötigte
  benötigten benötigter benötigtes bepaald bepaalde bepalen beperken beperkt berechnen berechnet
  berechneten berechtigung berechtigungen bereich bereiche bereichen bereiches bereichs bereichsende
  bereik bereikeinde bereiken bereikt bereinigen bereinigt bereit bereitgestellt bereitgestellte
  bereitgestellten bereits bereitstellen bereitstellt berekend berekenen berekeningsfout bericht
  berichten berichtenwachtrij berücksichtigt beschadigd beschadigde beschermde bescherming
  beschikbaar beschikbare beschreibt beschreibung beschreibungen beschrieben beschrijving
  beschrijvingen beschränken beschränkt beschränkung beschränkungen beschädigen beschädigt
  beschädigte beschädigten beschädigter beschädigtes beschäftigt beseitigen besitz besitzer
  besitzers besitzt besoin besonders besser bestaan bestaand bestaande bestaat bestand bestanden
  bestandenlijst bestands bestandsdescriptor bestandsdescriptors bestandseinde bestandsgegevens
  bestandsgrootte bestandsnaam bestandsnamen bestandssysteem bestandssysteemlabel
  bestandssysteemsoort bestandssystemen bestandssyteem bestandstype bestandteil bestehen bestehende
  bestehenden bestehendes besteht bestemming besten bestimmen bestimmt bestimmte bestimmten
  bestimmung besturing besturingssysteem bestätigen bestätigung betekenen betekenis betekent beter
  betracht betrachten betrachtet betragen betreffende betrieb betriebssystem betriebssystems
  betrifft beträgt bevat bevatte bevatten beveiliging beveiligingscontext bevestigen bevindt bevor
  bevorzugen bevorzugte bevriezen bewahren bewegen bewerk bewerken bewerking bewerkingen bewerkt
  bewirkt bez bezczynności bezeichner bezeichnung beziehen bezieht beziehung bezig bezit
  bezpieczeństwa bezpieczne bezpiecznie bezpiecznym bezpośredni bezpośrednie bezpośredniego
  bezpośrednio bezug bezużyteczne bezwzględna bezwzględne bezwzględną bezüglich beëindigd beëindigen
  beëindigt beïnvloedt biblioteca bibliotecas biblioteka biblioteki bibliotheek bibliothek
  bibliotheken bibliothèque biedt bien bienvenido bienvenue bietet bieżąca bieżące bieżącego
  bieżącej bieżący bieżących bieżącym bieżącą bifurcar bij bijbehorende bijgewerkt bijkomende bijv
  bijvoorbeeld bijwerken bijwerkingen bilden bildschirm binair binaire binaires binari binaria
  binario binarios binarne binarnego binarny binarnych binarnym binden bindestrich binding bindung
  binnen binário binários binärdatei binärdateien binäre binären binärer bipe bis bisher bisogna
  bisogno bitach bitmapy bitowe bitowego bitowej bitowy bitowym bitową bits bitte bitu bity bitów bl
  blanches blancs bleiben bleibt blijft blijven bloc blocage blocca bloccante bloccare bloccata
  bloccate bloccato blocchi blocco blockanzahl blockgerät blockgröße blockgrößen blockieren
  blockiert blocknummer blockorientiertes blocks bloco blocos blocs blokach blokad blokada blokady
  blokadę blokami blokgrootte bloki blokken blokkeren blokkerende blokkering blokowania blokowanie
  blokowe blokowego blokowych blokowym bloku bloków bloquant bloque bloquea bloqueada bloqueadas
  bloqueado bloqueando bloqueante bloquear bloqueará bloqueio bloqueo bloqueos bloquer bloques
  bloqué bloqués blöcke blöcken bogue bon bonne boodschap boodschappen booleaans booleana booleano
  boolescher booléen booléenne boom bootfähig borra borrada borrado borrados borrando borrar borrará
  borre boucle boucles boutisme boven bovengrens bovenliggende brak braku brakuje brakująca
  brakujące brakujący brakujących breedte breekpunt breekt breite brengen breve brevemente bringen
  brisé bron bronbestand bronnen bruikbaar brutes bruto brücken bs btyes buchstaben bucle bucles
  budowania budowanie bufferen buffergrootte bufor bufora buforowania buforze buforów buiten bureau
  busca buscaba buscando buscar busfout by byte bytereihenfolge bytes być był była było były bzw
  básica básicas básicos búfer búferes búfers búsqueda búsquedas będzie będą będące będącego będący
  będących błąd błędach błędami błędem błędna błędne błędnego błędnie błędny błędnych błędnym błędną
  błędu błędy błędzie błędów c cabe cabecera cabeceras cabeçalho cabeçalhos cache cacher caché
  cachés cada cadeia cadena caducado caducidad caducó caixa calcolare calcolo calcul calculada
  calculado calcular calculer calculé calculée caliente calificado camada cambia cambiada cambiado
  cambian cambiando cambiar cambiare cambiarlo cambiata cambiato cambie cambio cambios cambió
  caminho caminhos campi canale cancela cancelación cancelada cancelado cancelar cancella cancellare
  cancellato cancellazione canceló candidato canonico canoniek canonieke canonique canoniser
  cantidad canónica canónico canônica capable capacidad capacidade capacidades capacità capacité
  capacités capaz capo capturado caract caracter caractere caracteres característica características
  caractère caractères caractéristiques carattere caratteri carece carga cargadas cargado cargador
  cargados cargar carica caricamento caricare caricato carrega carregadas carregado carregador
  carregados carregamento carregar cartella cartes carácter casa casi caso casos casse cassé casuale
  casuali catalogue categoria categoría catena catégorie causa causar causare causati causato cause
  caída całe całego całej całkowicie całkowita całkowite całkowitego całkowitej całkowity
  całkowitych całkowitą cały ce cechy ceci cel cela cele celem celle celles celu celui celów centrum
  cependant cerca cercando cercare cero ceros cerrada cerrado cerrando cerrar certain certainement
  certaines certains certeza certificaat certificado certificados certificaten certificati
  certificato certificats certifique certyfikat certyfikatu certyfikatów ces cet cette ceux chacun
  chaine chama chamada chamadas chamado chamar champ champs change changement changements changent
  changer changez changé changée changés chaque charge chargement charger chargeur chargé chargée
  chargés chariot chave chaveiro chaîne chaînes che cheio chemin chemins cherche chercher
  chevauchent chi chiama chiamante chiamare chiamata chiamate chiamato chiaro chiave chiavi chiede
  chiedere chiffre chiffrement chiffrer chiffres chiffré chiffrée chiffrés chiudere chiusa chiuso
  chiusura choisi choisie choisir choisissez choisit choix chose choses chronionego chwili chyba ci
  ciascun ciasteczka ciasteczko cible cibles ciche cichy ciclo cierre cifra cifrada cifrado cifrados
  cifrar cifrari cifrario cifrata cifrati cifrato cifratura cifre cijfer cijfers cima cinq cioè
  circolare circulaire cita ciò ciąg ciągiem ciągu ciągów claro clase clases classe classi clave
  claves clavier clef cliente clientes clients cliënt clona clonado clonage clonar clonazione cloner
  clé clés co coda code codering codes codice codici codifica codificación codificada codificado
  codificados codificar codificare codificata codificati codificato codificação codé codées cofnąć
  coincida coincidan coincide coincidem coinciden coincidencia coincidencias coincidente
  coincidentes coincidir coisa coisas col cola colgar collazione collega collegamenti collegamento
  collegare collegarsi collegata collegati collegato coller coloca colocado colocar colonna colonne
  colonnes colore colores columna columnas coluna colunas com coma comandi comando comandos combina
  combinaciones combinación combinada combinadas combinado combinaison combinam combinar combinatie
  combinaties combinazione combinação combiner combiné combinée combinées come comentario comentário
  comenzando comenzar comenzó começa começando começar começo comience comienza comienzan comienzo
  comilla comillas commande commandes commando commandoregel comme commence commencer commentaar
  commentaire commento commençant communication como compactação compara comparación comparadas
  comparaison comparar comparazione comparação compare comparer compartida compartidas compartido
  compartidos compartilhada compartilhado compartilhamento compartir compatibel compatibile
  compatibili compatibilidad compatibilidade compatibiliteit compatibilità compatibilité compatible
  compatibles compatível compila compilación compilada compilado compilados compilar compilatiefout
  compilation compilato compilazione compilação compiler compilé compilée compleet complemento
  complet completa completado completamente completamento completar completas completata completato
  complete completi completo completos complets complète complètement complètes complémentaires
  compléter complété complétés componente componentes componenti comporta comportamento
  comportamiento comporte comportement comporter composant composants composto composé comprendere
  compresa compresi compresión compreso compresser compressi compressie compressieprogramma
  compression compressione compressão compressée compressées comprime comprimento comprimeren
  comprimida comprimido comprimidos comprimir compris comprise comprobaciones comprobación
  comprobado comprobando comprobar comprueba compruebe comptage compte compter compteur compteurs
  compuesta computador computar computer comum comune comunes comuni comunicación comunicar
  comunicare comunicarse comunicazione comunicação comunque comuns común con concatenar concaténer
  concessi concluído concordance concreta concreto concuerda concuerdan concurrentes condicional
  condicionales condiciones condición conditionnelle condivisa condivisione condiviso condizionale
  condizione condizioni condição condições conecta conectada conectado conectados conectando
  conectar conectarse conector conexiones conexión conexão conexões confere conferem conferma
  confiable confiance confianza confiança config configura configuraciones configuración configurada
  configurado configurados configurando configurar configurare configurarse configurata configurati
  configuratie configuratiebestand configuratiemap configuration configurations configurato
  configurazione configurazioni configuração configurações configure configurer configureren
  configurez configuré configurée configurées configurés confirmación confirmar confirmação
  confirmer confiáveis confiável conflicterende conflicto conflictos conflictuelle conflictuelles
  conflit conflita conflitantes conflito conflitos conflits conflitto conforme confronta confrontare
  confronto congelar conhecida conhecido conhecidos conjuntamente conjunto conjuntos connecte
  connecter connecteur connecté connectée connectés connessa connessi connessione connessioni
  connesso connette connettersi connexion connexions connu connue connus conoce conocer conocida
  conocidas conocido conocidos conosciuta conosciuto consecutivos conseguir conseguiu conseil
  consente consenti consentire consentita consentite consentiti consentito conserva conservar
  conservation conserver conservée conservés considera considerada considerados considerar
  considerare considerata considerato considere considérer considérez considéré consigliato consigo
  consistencia consistente consistir consola consolas console constante construcción constructeur
  construction construido construindo construir construire construit construye construção construído
  consulta consultar consultare consultas consulte consulter consultez consumo conséquence conta
  contactar contacte contacter contactez contador contadores contados contagem containers contar
  contas contato contattare conteggio contemporaneamente contenant contendo contenedor contenente
  contener contenere conteneur conteneva contenga contengan contengono contenido contenidos contenir
  contenu contenus contenuti contenuto contenía conteo conter contesti contesto contexte contextes
  contexto contextos conteúdo conteúdos contiene contienen contiennent contient contiguos continha
  continua continuación continuado continuando continuar continuare continuato continuazione
  continuação continue continuer continuerà continuo continúa continúe contournement contra
  contrainte contraire contrario contraseña contraseñas contrassegnata contrassegno contre control
  controla controlador controladores controlan controlar controle controleer controleert controleren
  controles controlesom controlesommen controlla controllare controllato controlli controllo
  contrário contrôle contrôler contrôles contrôleur contém contêiner convalida convenable conversie
  conversion conversione conversión conversão converte converter converteren converti convertibile
  convertido convertidos convertie converties convertir convertire convertirse convertis
  convertisseur convertiti convertito convierta convierte copia copiado copiados copiando copiar
  copiare copiato copie copier copié copiés coppia coppie copy cor coredump cores corpo corps
  correcta correctamente correctas correcte correctement correction correcto correctos correggere
  corregir correio corrente correnti correo correspond corresponda correspondance correspondances
  correspondant correspondante correspondantes correspondants corresponde correspondem correspondent
  correspondente correspondentes corresponder correspondiente correspondientes correspondre
  correspondência correta corretamente correto corretta correttamente corretti corretto correzione
  corriendo corriger corrigeren corrigir corrigé corrigées corrisponda corrisponde corrispondente
  corrispondenti corrispondenza corrispondenze corrispondere corrispondono corrompida corrompido
  corrompu corrompue corrompues corrotto corrupta corrupto corso corta cortafuegos cortas corte
  corto cosa cosas costante costo costrutto cota couche couleur couleurs couper couple courant
  courante courrier cours court courte courtes coût coûts coś cpu crea creación creada creado
  creador crean creando crear creare creará crearán creata creati creato creazione credenciais
  credencial credenciales credenziali creëren creó cria criada criados criando criar criará criação
  crie criptografada criptografado criptografados criptografia critico critiques crittografia
  crochet crudo création crée créer créé créée créées créés ctrl cual cuales cualquier cualquiera
  cuando cuatro cudzysłowu cuelga cuenta cuentas cuerpo cuidado cujo cumple cuota curseur curso
  curta curtas curto custo cuya cuyo cuál cuándo cuántos cyfr cyframi cyfry cykl cyklu cytowania
  czas czasem czasie czasowej czasowy czasu czasów czegokolwiek czeka czekania czekać czterech czy
  czyli czyni czysto czyszczenia czyszczenie czyta czytane czytania czytanie czytaniu czytany czytać
  czytelnej czytelnym czyści często częstotliwość części częściowo częścią część człowieka cíclica
  código códigos cómo cópia cópias côté da daaraan daarna daarom daarvan dabei dado dados dadurch
  dafür dagen dagli daher daje dal dall dalla dalle dallo dalsze dalszego dalszych damit dan danach
  dane danego danej dangereux danneggiare danneggiata danneggiati danneggiato dans danych danymi dar
  daran darauf darf dargestellt darstellbare darstellen darstellung darüber das dass dasselbe dat
  data databank datas date datei dateidaten dateideskriptor dateideskriptoren dateideskriptors
  dateien dateiende dateiformat dateigröße dateigrößen dateiliste dateilänge dateimodus dateiname
  dateinamen dateinamens dateipfad dateistatus dateisystem dateisysteme dateisystemen dateisystems
  dateisystemtyp dateityp dateitypen dateizugriffsrechte daten datenbank datenbanken datenbankname
  datenbereich datenblock datenblöcke datendatei datengröße datenlänge datenmenge datensatz
  datensicherung datenstrom datenstroms datensätze datensätzen datenträger datenträgern datenträgers
  datentyp datenverlust dates dati dato datos datum datums datumsformat daty datę dauer dauerhaft
  dauerhafte dauerhaften dazu dañada dañado de deaktivieren deaktiviert deaktivierung deba debajo
  debe deben deberse deberá debería deberían debido debole debuggen debuggera debugowania decidir
  decifrazione decimaal decimale decimales decir declara declaración declarado declaração decoderen
  decodifica decodificar decodificare decompressie decompressione decomprimeren decorrido
  decrescente deduplikacja deel defecto defectuosos defeituoso defekt defekte defekten defina define
  definen definiciones definición definicji definida definidas definido definidos definieert
  definieren definiert definierte definierten definindo definir definire definisce definisci
  definita definiti definitie definition definitionen definito definizione definizioni definição
  definições definiëren definió degli degradado dehors dei deixado deixando deixar dejando dejar
  deje deklaracja deklaration deklarieren deklariert dekodieren dekodiert dekompresowanie del dele
  delen deles delimitado delimitador delimitadores delimitatore deling dell della delle dello delà
  dem demais demande demander demandé demandée demandées demandés demasiadas demasiado demasiados
  demon demone demonio demora demselben demás den denegado denen denken dentre dentro depende
  dependen dependencia dependencias dependientes dependência dependências depois depot deprecata
  deprecato depuis depuración depurador depurar depuração depósito der derde derecha derecho
  dereferenzierung deren dergelijke derivación dernier derniers dernière dernières derselben derzeit
  derzeitige derzeitigen des desabilita desabilitada desabilitadas desabilitado desabilitados
  desabilitando desabilitar desabilitação desactiva desactivada desactivadas desactivado
  desactivados desactivando desactivar desapareceu desaparecido desarrollador desativa desativado
  desativar desbloqueado desbloquear desbordamiento descarga descargado descargando descargar
  descarrega descarregar descarta descartado descartan descartando descartar descarte descifrado
  descifrar descoberta descobrir descompresión descomprimir desconecta desconectada desconectado
  desconectar desconexión desconexão desconhecida desconhecidas desconhecido desconhecidos
  desconocida desconocidas desconocido desconocidos descripciones descripción descripteur
  descripteurs descriptografar descriptografia descriptor descriptores descritas descritor
  descritores descrittore descrittori descrizione descrizioni descrição descubrimiento desde desea
  deseado deseja desempacotados desempaquetados desemparejado desempenho desencadenar desenlazar
  desfazer deshabilita deshabilitadas deshabilitado deshacer deshalb desiderato desistindo
  deskriptor deskriptoren deskriptors deskryptor deskryptora deskryptory deskryptorze deskryptorów
  desliga desligado desligamento desligar deslocamento desmontado desmontando desmontar despeja
  despejar despejo despertar desplaza desplazamiento desplazar después desse dessen desses dessous
  dessus desta deste destes destination destinazione destinazioni destino destinos destra destravar
  destro destruction destruido destruir destruirá desuso desvinculado desvincular desvio detailliert
  detaillierte detailliertere details detalhada detalhadas detalhado detalhes detallada detalle
  detalles detección detecta detectada detectado detectados detectar detecteren detectó detecção
  detener detenido determina determinada determinado determinar determinare determinato detiene
  dettagli dettagliata dettagliate dettaglio detuvo deux deuxième devant deve devem devenir devenu
  deveria devez devido devient devolver devolvió devono devra devraient devrait devrez devriez
  devuelto devuelve dez dezaktywować deze dezelfde dezimale df di dia diagnostica diagnostyczne
  diagnostycznych diagnostycznym diagnostyki diagnóstico diagnósticos dica diccionario dice dicha
  dichiara dicho die diejenigen dienen diens dienst dienste dienstes dienstname dient diepte dies
  diese dieselbe diesem diesen dieser dieses difere diferencia diferencias diferente diferentes
  diferença diferenças difettoso differente differenti differenz differenza differenze differiscono
  diffusion diffère diffèrent différemment différence différences différent différente différentes
  différents difiere difieren digitar digitare digite dim dimanche dimensione dimensiones dimensioni
  diminui dinamica dinamicamente dinamici dinamico dingen dinámica dinámico dinámicos dinâmica
  dinâmico dipende dipendenti dipendenza dipendenze dipendono dire direcciones dirección direct
  directa directamente directe directement directes directiva directivas directo directorio
  directorios directory directos directs direita direkt direkte direkten direkter direktes direta
  diretamente diretiva diretivas direto direttamente direttiva direttive diretto diretório
  diretórios direzione direção disabilita disabilitare disabilitata disabilitati disabilitato
  disabilitazione disattiva disattivare disattivato disattivazione dischi disciplina disco
  disconnessione disconnesso discordancia discos diskette disp disparado disparador disparadores
  disparar dispari disparu dispersos dispo dispone disponibile disponibili disponible disponibles
  disponíveis disponível dispose dispositivi dispositivo dispositivos disque disques disquete
  disquette disso distant distante distants distingue distinta distintas distinto distintos
  distribución distribuzione distruggere distrutto dit diventare diverge divers diversa diversas
  diverse diverses diversi diverso divide dividido dividir division divisione división diviso
  divisão divisé dizer dla dni dnia dniach do doble dobrze docelowa docelowe docelowego docelowej
  docelowy docelowych docelowym dochter dochterproces dochterprocessen dochters documentación
  documentazione documentação documento documentos dodaje dodana dodane dodania dodanie dodano
  dodanych dodatkowe dodatkowego dodatkowo dodatkowy dodatkowych dodatnie dodatnią dodawania
  dodawanie dodać doel doelbestand doelen doelmap doen doet dois doit doivent dokument dokumentation
  dokładne dokładnie dokładnością dokładnych dolny dom domaine domaines domein domeinen domeinnaam
  domena domenie domeny domenę domini dominio dominios domowa domowego domowy domyślna domyślne
  domyślnego domyślnej domyślnie domyślny domyślnych domyślnym domyślną domäne domänen domínio
  domínios donc donde donnez donné donnée données donnés dont door doorgaan doorgegaan doorgegeven
  doorlopen doorzoeken dopasowania dopasowanie dopasowywania dopasowywanie dopełnienia dopisywania
  dopisywanie dopo doppelpunkt doppelt doppelte doppelten doppelter doppie dopóki dormir dos dossier
  dost dostarcza dostęp dostępna dostępne dostępnego dostępnej dostępny dostępnych dostępu dotyczy
  dotyczące dotyczących double dovrebbe dovrebbero dovuto dowiedzieć dowiązania dowiązaniami
  dowiązanie dowiązaniem dowiązań dowiązywania downloaden dowolne dowolnego dowolny dozwolona
  dozwolone dozwolonego dozwolony dozwolonych dołącza dołączania dołączanie dołączenie dołączone
  dołączony dołączyć draai draaien draaiend draaiende draait drapeau drapeaux drei drie
  drijvendekomma dritte droit droite droits druckbare drucken drugi drugie drugiego drugiej drugim
  druk drukken drzewa drzewie drzewo drücken ds dst du duas dubbel dubbele due dueño dumpen
  duplicada duplicadas duplicado duplicados duplicar duplicare duplicata duplicati duplication
  duplicato duplicazione dupliceren dupliquer dupliqué dupliquée dupliquées dupliqués duplizieren
  dupliziert duplo duquel dur duración durante durata duração durch durchführen durchgang
  durchgeführt durchlauf durchlaufen durchläufe durchschnittliche durchsuchen durchsucht
  durchzuführen dure duro duros durée dus duur duurde duża duże dużego dużo duży dużych dużą dwa
  dwie dwingen dwoma dwukropek dwukropka dwóch dynamiczne dynamicznych dynamicznym dynamique
  dynamiquement dynamiques dynamisch dynamische dynamischen dynamisches dyrektywa dyrektywy
  dyrektywę dyscyplina dysk dyskietka dyskietki dyskowe dysku dysków działa działające działającego
  działających działania działanie działać działań dzieje dzielenia dzielenie dzielonej dziennik
  dziennika dzień dziur dziura dzwonek dá dämon dès débil débogage débogueur débordement début
  débutant débuter décalage décaler déchiffrement décider décimal décimaux déclaration déclarer
  déclaré décodage décoder décompresser décompression décompte déconnecter déconnexion découper
  découverte décrit défaut défectueux défilement défini définie définies définir définis définissant
  définissez définit définitif définition définitions déjà délai délier délimiteur délimiteurs
  délimité démarrage démarrer démarré démarrée démon démontage démonter départ dépasse dépassement
  dépasser dépassé dépassée dépend dépendance dépendances dépendant dépendants dépendent déplacement
  déplacer déplacé déprécié dépréciée dépôt dérivé déréférencer dés désaccord désactivant
  désactivation désactive désactiver désactivé désactivée désactivées désactivés désinstallation
  désiré désolé désordre détacher détail détaillée détaillées détails détecte détecter détection
  détecté détectée détectées détectés détermination détermine déterminer déterminé détruire détruit
  développement déverrouillage déverrouiller día días dígito dígitos dónde dół dû dürfen długa długi
  długich długie długości długością długość długą e ea ebene ebenen ebenfalls ebenso eccede eccesso
  eccezione echec echt echte echter echtzeit eco ed edad edición editando editar editieren editor
  edição edycja edycji edytor edytora een eenduidig eenheid eens eentje eenvoudige eerder eerdere
  eerst eerste efectivas efectivo efecto efectuado efectuar efeito efektu efektywne efektywnego
  efektywny efektywnym efetivamente efetivo efface effacement effacer effacez effacé effacés
  effectieve effectif effectifs effectue effectuer effectué effectuée effectuées effektive
  effektiven effet effettiva effettivo effetto effettua effettuare effettuata effettuate effettuato
  eher eigen eigenaar eigendom eigene eigenen eigenschaft eigenschaften eigenschafts eigenschap
  eigenschappen eigentümer eigentümers ein einbeziehen einbezogen einbinden eind einde eindeutig
  eindeutige eindeutigen eindeutiger eindigde eindigen eindigt eindpunt eindpunten eine einem einen
  einer eines einfach einfache einfacher einfaches einfrieren einfügen eingabe eingabeaufforderung
  eingabedatei eingabedateien eingabeformat eingaben eingabetaste eingabezeile eingabezeilen
  eingebaute eingeben eingebettetes eingebunden eingefügt eingegeben eingegebene eingegebenen
  eingehende eingehängt eingehängten eingehängtes eingelesen eingerichtet eingeschaltet
  eingeschränkt eingeschränkte eingesetzt eingestellt einheit einheiten einhängen einhängepunkt
  einhängepunkte einige einigen einiger einkompiliert einlesen einmal einrichten einrichtung eins
  einschalten einschließen einschließlich einschränken einschränkung einschränkungen einstellen
  einstellung einstellungen eintrag eintrags einträge einträgen einzelheiten einzelne einzelnen
  einzelner einzelnes einzige einzigen einzuhängen einzulesen ej ejecución ejecuta ejecutable
  ejecutables ejecutada ejecutado ejecutan ejecutando ejecutar ejecutarse ejecutará ejecute
  ejecutándose ejemplo ejemplos ejetar ekran ekranu eksperymentalne eksportowania eksportuje ekstent
  ekstentu ekstenty el elabora elaborare elaborati elaborazione elas elders ele elegido elegir
  element elemente elementem elementen elementi elemento elementos elementu elementy elementów
  elenca elencare elencati elencazione elenchi elenco eles elettrica elevato elija elimina
  eliminación eliminada eliminado eliminados eliminando eliminar eliminare eliminarse eliminará
  eliminata eliminati eliminato eliminazione elimine elimineren eliminerà elk elkaar ellas elle
  elles ello ellos eltern elternteil em embargo embutido emergencia emettere emite emitir empacotado
  empaquetado empaquetage empezar empfang empfangen empfiehlt empfohlen empfohlene empieza empiezan
  emplacement emplacements emplea empleo emploi employé empêche empêcher en encabezado encabezados
  encaja encajan encaminhamento encaminhar encendido encima encodage encoder encodée encontra
  encontrada encontradas encontrado encontrados encontrar encontraron encontrou encontró encore
  encryptie encuentra encuentran encuentre ende enden endereço endereços endet endete endommager
  endommagé endommagée endpunkt endroit endung energia energía enfant enfants englisch enige enkel
  enkele enlace enlaces enlaza enlazado enlazar enlever enlevé enquanto enregistre enregistrement
  enregistrements enregistrer enregistré enregistrée enregistrés ensemble ensembles ensuite entdeckt
  enter entera entero enteros entfernbar entferne entfernen entfernt entfernte entfernten entfernung
  enthalten enthielt enthält entiende entier entiers entière entièrement entladen entonces entorno
  entpacken entpackt entra entrada entradas entrambe entrambi entrando entrant entrante entrantes
  entrar entraîne entre entrecomilla entrega entrer entrez entrée entrées entscheiden entschlüsseln
  entschlüsselt entschuldigung entsperren entsperrt entsprechen entsprechend entsprechende
  entsprechenden entsprechung entspricht entweder então entête enumerar enumerazione envia enviada
  enviado enviados enviando enviar envio environnement envisagez envió envoi envoie envoyer envoyé
  envoyée envía envíe envío eof epoche epoki equipo equipos equivale equivalente equivocado er era
  erano erben ereignis ereignisse erfolg erfolgen erfolgreich erfolgt erforderlich erforderliche
  erforderlicher erforderliches erfordern erfordert erfüllen ergab ergebnis ergebnisse ergibt erhalt
  erhalten erhöhen erhöht erkannt erkannte erkannter erkanntes erkennen erkennung erklären erlangen
  erlangt erlaube erlauben erlaubnis erlaubt erlaubte erlaubten erledigt ermitteln ermittelt
  ermöglichen ermöglicht erneuern erneut erneute erneuten erneuter erneutes erop errada errado
  errados errata errate erraten errati errato erreichbar erreichen erreicht erreur erreurs erro
  erroné erronée erronés error errore errores errori erros errónea erróneo erróneos ersatz
  ersatzweise erscheinen erscheint erschöpft ersetze ersetzen ersetzt ersetzung erst erste erstelle
  erstellen erstellt erstellte erstellten erstellung erstellungszeit ersten erster erstes ervan
  ervoor erw erwarten erwartet erwartete erwartetem erwarteten erwarteter erweitern erweitert
  erweiterte erweiterten erweiterter erweitertes erweiterung erweiterungen erweiterungs erwünscht
  erzeuge erzeugen erzeugenden erzeugt erzeugte erzeugten erzeugung erzwinge erzwingen erzwingt
  erzwungen es esadecimale esadecimali esamina esatta esattamente esaurita esaurite esauriti
  esaurito escala escapa escapados esce esci esclave esclaves esclavo esclavos esclusivamente
  esclusive esclusivi escluso escolha escolhe escolher escolhido escrava escravos escreve escrevendo
  escrever escriba escribe escribible escribiendo escribir escribirá escribió escrita escritas
  escrito escritos escritura escrituras escucha escuchar escuta ese esecuzione esegue eseguendo
  esegui eseguibile eseguire eseguita eseguito esempi esempio esencial esgotada esgotado esiste
  esistente esistenti esistenza esistono eso esos espace espaces espacio espacios espansione esparso
  esparsos espaço espaços espec especiais especial especiales especifica especificaciones
  especificación especificada especificadas especificado especificador especificadores especificados
  especifican especificando especificar especificaron especificarse especificação especificações
  especifico especificou especificó especifique específica específicas específico específicos espera
  esperaba esperaban esperada esperado esperando esperar esperava espere esplicita esplicitamente
  esplicito esporta esportato esportazione espressione espressioni esquema esquerda essai essaie
  essais essas essaye essayer essayez esse essentielle essentiële essenziale essere esso est esta
  estaba estaban estabelecer establece establecen establecer establecerse establecida establecido
  estableciendo establezca estado estados estadística estadísticas estar estará estarão estas
  estatística estatísticas estava este esteja estejam estende estender estendere estendido
  estendidos estensione estensioni esterno estesa estese estesi esteso estilo estiver estiverem esto
  estos estouro estrae estrarre estratto estrazione estrictamente estricto estructura estructuras
  estrutura estruturas está están estándar estática estático estão esté estén et etapa etc etichetta
  etichette etiqueta etiquetado etiquetar etiquetas etwas etykiet etykieta etykietowania etykiety
  etykietę eu eux evaluación evaluatie evalueren evalúa even eventi evento eventos eventueel
  eventuele eventuell evitar evitare ex exactamente exacte exactement exacto exakte examen examina
  examinar examiner exata exatamente excede exceder excedeu excedida excedido excedió excepción
  excepto excessivo excesso exceto exceção exclua exclui excluido excluidos excluir exclure exclus
  exclusief exclusif exclusifs exclusiva exclusivas exclusives exclusivo exclusivos exclusión
  exclusão excluye excluyente excluyentes excluída excluídas excluído excluídos executa executada
  executado executados executando executar execute executá executável execução exemple exemples
  exemplo exemplos exibe exibidas exibido exibidos exibindo exibir exibição exige exigem exigent
  exigida exigido exista existan existant existante existantes existants existe existen existencia
  existent existente existentes existenz existieren existierende existierenden existierender
  existierendes existiert existir existência exklusiv exklusiven expande expandido expandiert
  expandir expansie expansión expansão expira expiración expirada expirado expirar expiration
  expiração expirou expiré expiró explica expliciet explicitamente explicite explicitement
  explicites expliquer explizit explizite expliziten exploitation explícita explícitamente explícito
  explícitos exporta exportado exportar exportação exporter exporteren exportieren exportiert
  exporté expr expresiones expresión expressie expressies expression expressão expressões expulsar
  extender extendida extendidas extendido extendidos extensa extension extensiones extensions
  extensión extenso extensão extensões extents externe externen externer externes externo extra
  extracción extrae extraer extrahieren extrahiert extrai extrair extraire extrait extraits extras
  extremo exécutable exécutables exécutant exécute exécuter exécutez exécution exécuté exécutée
  exécutées exécutés fa faalde fabricante facendo facoltativi facteur facultatif facultatifs
  facultative fahren faible faire faisant fait faite faites faixa faixas faktor falha falhar
  falharam falhas falhou fall fallado fallar falle fallida fallido fallidos fallimento fallisce
  fallita fallito fallo fallos falls falló falsa falsch falsche falschen falscher falsches falso
  falta faltan faltando faltante faltar famiglia familia familie famille família fand fanion fanions
  far farbe farben fare fase fatale fataler fatales fato fator fatto fattore fausse faut faux favor
  faz fazem fazendo fazer faça façon fałsz fałszywe fecha fechada fechado fechamento fechando fechar
  fechas fehl fehlen fehlende fehlenden fehlender fehlendes fehler fehlerausgabe fehlerbehandlung
  fehlercode fehlerdiagnose fehlerhaft fehlerhafte fehlerhaften fehlerhafter fehlerhaftes
  fehlermeldung fehlermeldungen fehlern fehlers fehlersuche fehlgeschlagen fehlgeschlagene
  fehlgeschlagenen fehlgeschlagener fehlschlag fehlschlagen fehlschlägt fehlt feira feita feitas
  feito feld feldbreite feldern feldes feldname feldnamen fenster fenêtre ferma fermante fermare
  fermato fermer fermeture fermé fermée fernen ferramenta fertig fest feste fester festgelegt
  festgestellt festlegen festlegung festplatte feststellen festzulegen festzustellen feu fiable fich
  ficher fichero ficheros fichier fichiers figli figlio fija fijar fijo fil fila file files
  filesystem filho filhos fils filteren filtern filtr filtra filtrage filtrar filtre filtrer filtres
  filtri filtro filtros filtrowanie filtry fim fin final finale finalement finales finaliza
  finalización finalizada finalizado finalizando finalizar finalizó finché finden fine finestra fini
  finir finire fino fins firma firmado firmas firmato firme fisica fisicamente fisici fisico fissa
  fisso fixa fixo fizycznego fizyczny fizycznych fladze flagami flagi flags flagą flagę flotante
  flottante flujo flujos flushen flusskontrolle flusso flutuante flux fluxo fluxos foi fois folge
  folgen folgende folgenden folgendes folgt fonction fonctionnalité fonctionnalités fonctionne
  fonctionnement fonctionner fonctions fond fondo fonte fontes for fora foram forcer forceren forcé
  forem forken form forma formaat formacie formada formado formar formas format formatage formatar
  formatação formate formateada formatear formatem formaten formater formati formatieren formatiert
  formatierte formatierung formato formatos formatowania formatowanie formats formattare formattata
  formattato formattazione formatteren formatu formatujący formaty formatzeichenkette formatée forme
  former formes formie formé formée fornece fornecer fornecida fornecidas fornecido fornecidos
  forneça fornire fornisce fornita fornite forniti fornito forse fort fortfahren fortgefahren
  fortgesetzt fortschritt fortsetzen fortzufahren fortzusetzen forza forzada forzado forzar forzare
  forzato força forçada forçar fourni fournie fournies fournir fournis fournissant fournisseur
  fournisseurs fournissez fournit fout foutcode foute fouten foutief foutieve foutmelding
  foutmeldingen fouttoestand fra fraca frage fragen fragmente fragmenten fragmentos fragmentu
  fragmentów frammenti frase frecuencia freie freien freier freigeben freigegeben fremde fremden
  frente frequentie frequenza frequência fréquence frühere fue fuera fueron fuerza funciona
  funcionalidad funcionalidades funcionamiento funcionando funcionar funcione funciones función
  functie functies functionaliteit fundo funkcja funkcjach funkcje funkcji funkcję funktion
  funktionalität funktionen funktionieren funktioniert funktions funziona funzionalità funzionare
  funzione funzioni função funções fuori fuseau fuseaux fusion fusionner fuso futuras futuro fysiek
  fysieke fähigkeiten fährt fällen física físico físicos fügen führe führen führende führt füllen
  fünf für gaan gaat gab gaf gamme ganze ganzen ganzzahl ganzzahlen ganzzahliger garantia garantie
  garantien garantir garantía garanzia garde garder gat gaten gatilho gatilhos gauche gb gdy gdzie
  geaccepteerd geactiveerd geannuleerd geauthenticeerd gebaseerde gebaut geben gebeuren gebeurtenis
  gebeurtenissen gebied geblokkeerd gebonden gebracht gebrauch gebroken gebruik gebruiken gebruiker
  gebruikers gebruikersinvoer gebruikersnaam gebruikersnamen gebruikssamenvatting gebruikt gebruikte
  gebunden gecodeerd gecodeerde gecombineerd gecompileerd gecomprimeerd gecomprimeerde
  geconfigureerd gecontroleerd geconverteerd gecorrigeerd gedaan gedacht gedeeld gedeelde gedeelte
  gedeeltelijk gedefinieerd gedefinieerde gedetailleerde gedetecteerd gedrag gedurende gedwongen
  geef geeft geeignet geen gefaald gefahr gefolgt geforkt gefunden gefundene gefundenen gefährlich
  gefüllt gegeben gegebene gegebenen gegen gegenereerd gegenereerde gegenseitig gegenstelle
  gegenstück gegenwärtig gegenüber gegeven gegevens gegevensbank gegevensbestand gehalten geheel
  geheimen gehele gehen geheugen geheugendump geheugengebruik geholt geht gehören gehört
  gekennzeichnet geklont gekloond gekopieerd gekoppeld gekoppelde gekozen gekürzt geladen geladenen
  gelden geldig geldige geldt geleden geleert gelesen gelesenen geleverd gelezen geliefert gelieve
  gelijk gelukt gelöscht gelöschte gelöschten gelöst gemaakt gemacht gemarkeerd gemeinsam gemeinsame
  gemeinsamen gemeinsamer gemischt gemischte gen genau genegeerd genera generación generada generado
  generador generados generale generalmente generan generando generar generare generata generato
  generatora generazione genere genereert genereren generieren generiert generierte generierten
  generische generowania generowanie generó geneste genitore genoeg genoemd genoemde genomen
  genommen genug genummerd genummerde genutzt genutzte genéricas genérico genügend geometria
  geometrie geometrii geometría geopend geparst gepauzeerd geplaatst geprobeerd geprüft gerada
  geradas gerade gerado geral geralmente gerando gerapporteerd gerar geração gereed gereedschap
  geregistreerd gerenciador gerenciamento gerenciar gereserveerd gereserveerde gerät geräte
  gerätedatei gerätedateien gerätegröße geräteinformationen geräten gerätename gerätenummer
  gerätenummern gerätepfad gerätes gerätetyp geräts gesamt gesamte gesamten gesamtgröße
  gesamtspeicher gesamtzahl geschachtelte geschehen gescheiden gescheitert geschikt geschlossen
  geschreven geschrieben geschriebene geschriebenen geschrumpft geschweifte geschwindigkeit
  geschätzte geschützt geschützte geschützten geschütztes gesehen geselecteerd geselecteerde
  gesendet gesetz gesetzt gesetzte gesetzten gesetzter gesichert geslaagd gesloten gespecificeerd
  gespecificeerde gespeichert gespeicherte gespeicherten gespeicherter gesperrt gesperrten
  gesprungen gestart gestartet gestellt gestion gestiona gestione gestionnaire gestionnaires gestire
  gestisce gestita gestiti gestito gestión gestoppt gestopt gestor gestore gestuurd gesucht getal
  getallen getan geteilt geteilten geteld getoond getoonde getrennt getrennte getrennten getötet
  gevaarlijk geval geven gevolgd gevonden gevraagd gevraagde gewacht gewaltsam gewartet gewechselt
  geweigerd gewenste gewijzigd gewijzigde gewist gewone gewoon gewoonlijk geworden gewählt gewählte
  gewählten gewünschte gewünschten gezet gezien gezocht gezählt geändert geänderte geänderten
  geëlimineerd geïmplementeerd geïnitialiseerd geïnstalleerd geïnstalleerde geïnterpreteerd geöffnet
  geöffnete geöffneten gibt gilt gindse gio giorni giorno già gleich gleichbedeutend gleiche
  gleichen gleicher gleichheitszeichen gleichzeitig gleichzeitige gleichzeitiges gli globaal globais
  global globale globalement globalen globales globalmente globalne globalnej gniazd gniazda
  gniazdem gniazdo gnieździe go godziny goed gotowe gotowy gościa grado grafici graficznego
  graficznych grafische gran grand grandes grandi grands granica granicach granicy gravados gravar
  gravação grave gravável greffon grens grenze grenzen groep groepen groeps groepslijst groepsnaam
  groot grootte groottes groter groupe groupes groß großbuchstaben große großer großschreibung
  grundlegende grup grupa grupach grupie grupo grupos grupowanie gruppe gruppen gruppenkennung
  gruppenname gruppennamen gruppi gruppo grupy grupą grupę grâce grösse größe größen größenänderung
  größer guarda guardada guardar guillemet guillemets guiones guión gwarancji gwiazdka gère génère
  génèrent général générale généralement générateur génération générer générique génériques généré
  générée générées générés géométrie gérer géré gérées górna górny gültig gültige gültigen gültiger
  gültiges główna główne głównego głównej główny głównym główną głębokość ha haakjes haar haben
  habilita habilitada habilitadas habilitado habilitar habitual habitualmente habituellement había
  hace hacen hacer hacerlo hacerse hachage hacia haciendo haga haja halen halten han handbuch
  handbuchseite handhabung handlers handmatig harde harten hará has haseł hash hashen hasz hasza
  hasła hasłem hasło hat hatte haupt hauptspeicher hauptversion haut haute hauteur hay haya hayan
  haśle headers heb hebben hebt hecho heeft heel heißen heißt hele helfen her herbruikbare heredadas
  heredado hergebruikt hergestellt herhalen herkend herkennen herladen herleiden hernoemd hernoemen
  hernoemt heropenen herramienta herramientas herroepen herstart herstarten hersteld herstellen
  herunter herunterfahren heruntergefahren heruntergeladen heruntergeladene herunterladen hervat
  hervatten herzustellen het hetzelfde heure heures hexa hexadecimaal hexadecimais hexadecimal
  hexadecimale hexadecimales hexadezimal hexadezimale hexadécimal hexadécimale hexadécimaux
  hibernación hibernacja hibernação hier hierarquia hieronder hierzu hijo hijos hilfe hilfsprogramm
  hilo hilos hinaus hindert hinter hintergrund hintergrundprozess hinweg hinweis hinweise hinzu
  hinzufügen hinzugefügt hinzuzufügen hipervisor histograma histogramme historia historique
  histórico hiérarchie hoch hoe hoeft hoeveel hoeveelheid hoger hogere holen homepage honra hoofd
  hoofdletter hoofdletters hoofdmap hoog hoogste hoort hora horaire horaires horaria horario horas
  horizontale horizontaler horloge horodatage horodatages hors horário horários hosta hostnaam
  hostname hostnamen hostów houdt houver https hubo huidig huidige hulp hulpbron hulpbronnen
  hulpprogramma hulptekst humano humanos hun hyperviseur há hält hängen hängt hätte häufig hériter
  hôte hôtes höchstens höher höhere ibernazione ich ici idem identidad identidade identiek identieke
  identifiant identifiants identifica identificación identificado identificador identificadores
  identificados identificar identificateur identificatie identification identificativo identificato
  identificatore identificazione identificação identifier identifikator identifizieren identifiziert
  identifié identique identiques identisch identiteit identità identität identité identyczne
  identyczny identyfikacja identyfikator identyfikatora identyfikatorem identyfikatory
  identyfikatorze identyfikatorów ids idée idênticos ie iets ignora ignorada ignoradas ignorado
  ignorados ignorando ignorar ignorare ignorará ignorata ignorate ignorati ignorato ignore ignorer
  ignoriere ignorieren ignoriert ignorowana ignorowane ignorowania ignorowanie ignorowany ignoruje
  ignoré ignorée ignorées ignorés iguais igual iguales igualmente ihn ihnen ihr ihre ihrem ihren
  ihrer ihres il ile ilegais ilegal ilegível ilimitado illisible illégal illégale ilości ilość ils
  im image imagem imagen imagens imbrication imbriqué imbriquée imbriquées imediatamente imię
  immagine immagini immediata immediatamente immer immettere immédiat immédiatement impair impaire
  impar impedir impide implementa implementación implementacji implementada implementadas
  implementado implementata implementato implementação implementiert implementierung implica
  impliceert implicite implicites implique impliziert implizit implizite implémentation implémenté
  implémentée implícita implícito impone importa importación importante importar importare
  importation importazione importação importe importer importeren importieren importiert importuje
  imposer imposible impossibile impossible impossível imposta impostando impostare impostata
  impostati impostato impostazione impostazioni impresión impressão imprime imprimer imprimible
  imprimibles imprimir imágenes in inaccesible inaccessible inacessível inactief inactif inactiva
  inactividad inactivité inactivo inaczej inaktiv inaktiver inalterada inalterado inapproprié
  inaspettata inaspettatamente inaspettati inaspettato inativa inativo inattendu inattendue
  inattendues inattendus inattesa inatteso inattiva inattività incapable incapaz inchangé incluant
  includere includono incluem incluent inclui incluido incluidos incluindo incluir inclure inclus
  inclusa incluse incluses inclusief incluso incluya incluye incluyen incluyendo incluído incluídos
  incohérence incohérent incohérente incompatibel incompatibele incompatibile incompatibili
  incompatible incompatibles incompatíveis incompatível incompleta incompleto incomplète inconnu
  inconnue inconnues inconnus inconsistencia inconsistente inconsistentes incorporado incorrect
  incorrecta incorrectas incorrecte incorrectes incorrecto incorrectos incorrects incorreta
  incorretamente incorretas incorreto incorretos incrementar incrementare incremento incrément
  indefinida indefinido indeks indeksu indeksów indeling indem independiente index indexé indica
  indicación indicada indicado indicador indicadores indicados indicando indicar indicare indicate
  indicateur indicateurs indicati indication indicato indice indici indien indietro indiquant
  indique indiquent indiquer indiquez indiqué indiquée indiquées indiqués indirecte indirekte
  indirizzamento indirizzi indirizzo indisponible indisponível individuais individuales individuele
  individuelle indéfini indépendant inesistente inesperada inesperadamente inesperado inesperados
  inexistant inexistente inferior inferiore infinita infinito info informa información informacja
  informacje informacji informację informada informado informar informatie information informationen
  informations informazione informazioni informação informações informe informowania informowanie
  infos inférieur inférieure ingang ingebouwde ingelezen ingelogd ingeschakeld ingeschakelde
  ingesteld ingevoegd ingevoerd ingresar ingrese ingreso ingresso inhalt inhalte inhoud inicia
  iniciada iniciado iniciais inicial iniciales inicializa inicialización inicializada inicializado
  inicializando inicializar inicialização inicializável iniciando iniciar iniciará inicie inicio
  iniciou inició inicjalizacji inicjowania inicjowanie ininteligible initiale initialement
  initialisatie initialisation initialise initialiser initialiseren initialisieren initialisiert
  initialisierung initialisé initialisée initiële inizia iniziale iniziali inizializza inizializzare
  inizializzato inizializzazione iniziano iniziare inizio inklusive inkompatibel inkompatible
  inkompatiblen inkonsistente inkorrekt inkorten inkrementelle inlezen inlog inloggen inmediata
  inmediatamente inne innego innej innerhalb inny innych innym innymi inną inode inodes inoltre
  inoltro ins inschakelen inscriptible inseguro insensible inserción insere inserimento inserir
  inserire inserisce inserite inserta insertar insertion insgesamt insieme insira inspecionar
  inspecteren inspection instala instalación instalacja instalacji instalada instalado instalados
  instalando instalar instalação installa installare installata installati installatie installation
  installations installato installazione installe installer installeren installieren installiert
  installierte installierten installé installée installées installés instalowania instalowanie
  instancia instancias instant instantané instante instantánea instanz instellen instelling
  instellingen instradamento instrucciones instrucción instructie instrukcja instrukcji instrução
  instruções instância insufficiente insufficienti insuffisant insuffisante insuficiente
  insuficientes insérer integralności integrato integridad integrità integrität inteira inteiro
  inteiros intención intenta intentado intentando intentar intentarlo intentará intente intento
  intentos intentó inter interactief interactieve interactif interactiva interactivas interactives
  interactivo interaktiv interaktive interaktiven interaktywnej interaktywny interativa interativo
  interattiva interattivo intercambia intercambio interdit interdite interdites interfacce
  interfaccia interface interfacenaam interfaces interfaz interfejs interfejsie interfejsu
  interfejsy interfejsów interi interna internamente internas interne internen interner internes
  interni interno intero interpreta interpretación interpretacji interpretado interpretador
  interpretar interpretare interpretato interpretazione interpretação interpretera interpreteren
  interpretieren interpretiert interpretowanie interprète interprétation interpréter interpréteur
  interpréteurs interprétée interroga interrogare interrogation interrogazione interroger interrompe
  interromper interrompere interrompida interrompido interrompre interrompu interrompue interrotta
  interrotto interrumpe interrumpida interrumpido interrumpir interrumpió interrupción interruption
  interruptions interruptor interrupção interruzione intervall intervalle intervalles intervalli
  intervallo intervalls intervalo intervalos intestazione intestazioni intro introduce introducir
  introduzca introuvable intégrité intégré intégrée inténtelo intérieur intérprete inutile inutiles
  inutilisable inutilisé inutilizzato invalide invalides invece inversa inversas inverse inverser
  inverses inverso inversé inverte invertida invertidas invertido invia inviare inviato invierte
  invio invite invoca invocación invocado invocar invocare invocato invocação invoegen invoer
  invoerbestand invoerbestanden invoeren invoerregel invoquer inválida inválidas inválido inválidos
  invés início inútil ip ipv ir irrecuperable irrecuperável irreversibile irá is isso ist istanza
  istnieje istnieją istniejące istniejącego istniejącej istniejący istniejących istniejącym istnieć
  isto istruzione istruzioni item items itens iteraciones iteración iteracji iterador iterationen
  iterazioni iteração iterações itp itérateur itération itérations izquierda j ja jaar jacent jahr
  jahres jak jakby jaki jakie jakiego jakieś jakim jakiś jako jaką jamais janela jawnie je jede
  jedem jeden jeder jedes jedna jednak jednakże jednego jednej jedno jednocześnie jednorazowe
  jednostek jednostka jednostki jednostkę jednym jedną jedoch jedynie jegliche jego jej jenseits
  jerarquía jest jeszcze jetons jetzt jeu jeweiligen jeweils jeśli jeżeli jjyy joindre jokertekens
  jour journal journalisation journaux jours juist juiste junta juntar juntas junto juntos junção
  jusqu juste justo już já ją jądra jądro jądrze języka k kaart kan kanaal kanal kanał kanału kann
  kanonicznej kanonische kanonischen kanonischer kanonisieren kapazität karetki kart karte kasowanie
  kat katalog katalogach katalogi katalogiem katalogu katalogów kategoria kategorie każda każde
  każdego każdej każdy każdym kb keer kein keine keinem keinen keiner keinerlei keins kenmerk
  kenmerken kennung kennwort kennzeichnung keren kernel kernelmodule kernels kette ketten keuze
  kiedy kierunku kies kiezen kilka kilobajtów kilooctets kind kindprozess kindprozesses kio klaar
  klammer klammern klartext klasa klasie klasse klassen klasy klawiatury klawisz klawisza klawiszy
  kleinbuchstaben kleine kleiner kleinschreibung klient klienta klok klonen klopt klucz klucza
  klucze kluczem kluczowe kluczowych kluczu kluczy knoten ko kod kodem kodieren kodiert kodierung
  kodierungen kodowania kodowanie kodowaniu kodu kodzie kodów kolejki kolejne kolejnego kolejno
  kolejności kolejnością kolejność kolejnych kollidiert kolom kolommen kolor kolory kolorów kolumn
  kolumna kolumny kombination kombinationen kombiniert komen komenda komentarz komma kommagescheiden
  kommagetrennte kommando kommandozeile kommandozeilen kommata kommen kommentar kommt kommunikation
  kompatibel kompatibilität kompatible kompatiblen kompatybilności kompilacji kompilieren kompiliert
  komplett komplette kompletten komponente komponenten kompresja kompresji kompresję kompression
  komprimieren komprimiert komprimierte komprimierung komputer komputera komt komunikacji komunikat
  komunikatu komunikaty komunikatów kon konf konfiguracja konfiguracji konfiguracją konfigurację
  konfiguracyjnego konfiguracyjny konfiguration konfigurations konfigurationsdatei
  konfigurationsdateien konfigurieren konfiguriert konfigurierte konfigurowanie konfiguruje
  konflikcie konflikt konfliktów koniec konieczne konkretnego konkretny konkretnych konnte konnten
  konsistent konsistenz konsole konsoli konstrukcji konta kontaktieren kontekst kontekstem kontekstu
  kontekstów kontekście kontener kontenera kontext kontextes kontexts konto kontr kontrola kontroli
  kontrolle kontrollieren kontrolna kontrolne kontrolnego kontrolnej kontrolny kontrolnych kontrolną
  kontynuacja kontynuacji kontynuowane kontynuować kontynuuje konvertiere konvertieren konvertiert
  konvertierung konwersja konwersji kop kopf kopfdaten kopfzeile kopfzeilen kopia kopie kopieren
  kopiert kopii kopiowania kopiowanie kopiuje kopiëren kopią kopię koppelen koppeling koppelingen
  koppelteken kopregel kopregels koptekst korrekt korrekte korrekten korrigieren korrigiert korte
  korzeń korzystanie końca końce końcem końcowa końcowe końcowego końcowy końcowych końcu kończenie
  kończy kończyć kończącego kończący kreeg krijgen krijgt kritieke kritische krok kroku kroniki
  krytyczne krytyczny krótka krótki krótkich krótkie krótkiego krótkiej która które którego której
  który których którym którzy którą kumulierte kunnen kunt kursor kurze kurzem kwam können könnte
  könnten köpfe kürzel kürzen kątem l la laag laagste laat laatst laatste laden lado laissé
  lancement lancer lanciato lancé langen langes langue lanzar lançamento laquelle larga largas large
  larges largeur larghezza largos largura las lasciato laten latere lauf laufen laufend laufende
  laufenden laufwerk laufwerks laufzeit lavoro lc le lebensdauer lecteur lectura lecturas lecture
  lectures leden leeg leeggemaakt leegmaken leen leer leere leerem leeren leerer leeres leerraum
  leert leerzeichen leesbaar leesbare leesfout leest legado lege legen legge leggendo leggere
  leggibile legible legitimierung legt legível leidende leider leistung leitung leitura lendo lengte
  lepiej lequel ler les lesbar lesbare lesbaren lese lesefehler lesen lesezugriff lesquels let letra
  letras letter letterale lettere letters letti letto lettre lettres lettura letzte letzten letzter
  letztes leur leurs lewej lewo ley leyendo lezen leía leída leído leídos lf li liaison liaisons
  libera liberado liberar liberi libero libre libreria librerie librería libres libérer licence
  licencia licencja licentie licenza licença liczb liczba liczbach liczbami liczbie liczbowa
  liczbowych liczby liczbą liczbę liczenie licznik licznika liczników lid lidar lido lidos liefern
  liefert lieferte liegen liegende liegenden liegt lien liens lier liest lieu liever ligado ligação
  liggen ligne lignes ligt lijkt lijnprotocol lijst lijstbestand lijsten limiet limieten limit
  limita limitach limitada limitado limitar limitato limitazioni limite limiter limites limiti
  limitu limity limité limitów limpa limpando limpar limpeza limpia limpiando limpiar limpieza
  limpio linea lingua linha linhas linia liniami linie linii linię linken linker links linuksa lire
  lisant lisible lista listado listados listage listagem listando listar listas liste listen
  listenformat listes listet listo listy listé listés listą listę lit liter literalmente literami
  litery littéralement livelli livello livre livres lixo lizenz lié liée liées liés liście llama
  llamada llamadas llamado llamar llamó llave llaves llena lleno lleva llevar lo locais local locale
  localement locales locali localidade localisation localiser localisée localiza localización
  localizada localizado localizar localização localizações localizzata localizzazione localmente
  locatie locaux loch logbestand logdatei logdateien loggen logi logiciel logiciels logico logiczna
  logicznego logicznej logiczny logicznych login logique logiquement logiques logisch logische
  logischen logischer logisches logowania logowanie logs logu logów loi lokaal lokal lokale lokalen
  lokaler lokales lokalizacja lokalizacji lokalna lokalne lokalnego lokalnej lokalnie lokalny
  lokalnych lokalnym longa longas longitud longos longs longtemps longue longues longueur loopt loro
  lors lorsqu lorsque los losowe losowego losowy losowych losse lu lub ludzi luego lues lugar
  luisteren lukt lundi lunedì lunes lunga lunghe lunghezza lunghi lungo lus là länge längen länger
  lässt läuft lê límite límites línea líneas lógica lógico lógicos löcher lösche löschen löscht
  löschung lösen löst ma maak maakt maand maandag maar macchina machen machine macht maestra maestro
  mag maggior maggiori magia magico magiczna magie magique magisch magische magischer mails
  maintenance maintenant maior maiores maioria mais maiuscole maiuscolo maiúsculas maiúsculo majeur
  majeure majuscule majuscules mają mającego mających maken makend makra makro maksimum maksymalna
  maksymalne maksymalnego maksymalnej maksymalnie maksymalny maksymalną malen malformado malformados
  malformata malformato malformé malgré man manca mancante mancanti mancanza mancare maneira maneja
  manejado manejador manejar manejo manera maneras manier manieren manifiesto manipolare
  manipolazione manipulada manipulador manipular manipulação manipuler manipuleren manipulieren
  manière manières manquant manquante manquantes manquants manque manquent mantendo mantener
  mantenimiento mantenuto manter mantido mantiene mantienen mantém manual manuale manualmente
  manuell manuelle manuellement manuelles map mapa mapas mapeado mapeamento mapeamentos mapear mapeo
  mapie mapnamen mapowania mappa mappage mappages mappare mappatura mappe mappen mappenstructuur
  mapper mappé mapy mapę marca marcada marcadas marcado marcador marcar marcas marcato marcatura
  marcação markeren markering markieren markiert markierten markierung markierungen marque marquer
  marqueur marqueurs marqué marquée marquées mas maschera maschine maschinen maska maske masker
  maski maskieren maskiert maskę masque masquer massima massimi masz maszyny matado matar matchen
  matrice matrices matriz matériel matérielle mauvais mauvaise mauvaises maximaal maximal maximale
  maximalen maximaler maximales maximalgröße maximum mayores mayoría mayúsculas maître mała małe
  mało mały małych małymi mb mecanismo meccanismo mechanisme mechanismus mechanizm mediante medida
  medido medien medio medios medium mediums mee meegegeven meer meerdere meestal megabajtach mehr
  mehrdeutig mehrdeutige mehrdeutiges mehrere mehreren mehrfach mehrfache mehrfaches mehrmals meio
  meist meisten mejor mejora meld melden meldet melding meldingen meldung meldungen membre membres
  membri membro membros memoria memorizzare memorizzato memória menge meno menor menores menos
  mensagem mensagens mensaje mensajes menschenlesbare menschenlesbarem mentionné mentre menù menú
  menü menüeintrag merci merk merkwürdige mes mese mesma mesmo message messages messaggi messaggio
  mestre mesure met metadados metadane metadanych metadaten metadati metadatos metagegevens methode
  methoden metoda metodi metodo metody metodę mettre mezcla mezclar mi miarę miał micrologiciel
  microsecondes microsecondi microsegundos microssegundos miejsca miejsce miejscu miembro miembros
  mientras miesiąc miesiąca mieszać mieux mieć migliore mikrosekunden milisegundos milliseconden
  millisecondes millisekunden mimo minder mindestens mineur minima minimaal minimal minimale
  minimalen minimalna minimalnej minimalny minimo minimum miniony minore minste minstens minuscole
  minuscolo minuscules minuta minutach minuten minuterie minuti minuto minutos minuut minúsculas
  minúsculo mio miroir mis mischen mise mises mislukking mislukt mislukte misma mismo mismos
  misschien missgebildete mit mitglied mitglieder mittels między mniej mniejsza mniejsze mniejszy mo
  modalità mode modell modelli modello modelo modelu moderno modi modifiables modifica modificación
  modificada modificadas modificado modificador modificadores modificados modifican modificando
  modificar modificare modificarlo modificata modificate modificateurs modificati modification
  modifications modificato modificatori modificação modifiche modificó modifie modifient modifier
  modifikator modifizieren modifiziert modifizierte modifié modifiée modifiées modifiés modo modos
  moduli modulo modus moduł modułu moduły modułów modyfikacja modyfikacji modyfikowanie modyfikować
  modyfikuje modèle modèles moet moeten mogelijk mogelijke mogelijkheden mogen mogą mogła mogły
  moins mois molteplici molti molto moment momentan momentane momentanen momentaner momenteel
  momento mon monat monate monatsname monde monitora monitoraggio monitoramento monitorando
  monitorar monitoren monitoriza monitorowania monitorowanie monitoruje mono monta montado montados
  montag montage montagem montages montaggio montaje montando montar montare montata montati montato
  monter montowania montowanie montowań montre montrer monté montés morceau morceaux morto morts
  mostra mostrada mostrado mostrados mostrar mostrare mot moteur motif motifs motivo mots mover
  movido moviendo movimiento moyen moyenne może możesz możliwa możliwe możliwości możliwość
  możliwych można mu mucho muchos muda mudando mudança mudanças mudar mudou muerto muestra muestran
  mueva mueve muitas muito muitos multidiffusion multidifusión multiple multiples multipli
  multiplicador multiplo mundo musi muss muster mustern muszą mutualmente mutuamente mutuellement
  muy mágica mágico mágicos máquina máquinas más máscara máx máxima máximas máximo mécanisme média
  mégaoctets mémoire métadonnée métadonnées méthode méthodes método métodos même mêmes mês mídia
  mínima mínimo módulo módulos mógł möchten möglich mögliche möglichen möglicherweise múltiplas
  múltiple múltiples múltiplo múltiplos müll müssen n na naam naamlengte naamsherleiding naar nach
  nachdem nachfolgende nachfragen nachricht nachrichten nachrichtentyp nachschlagen nacisnąć nad
  nada nadat nadmiarowe nadmiarowy nadpisania nadpisanie nadpisaniem nadpisać nadpisuje nadpisywania
  nadpisywanie nadrzędne nadrzędnego nadrzędny nadrzędnych nagłówek nagłówka nagłówki nagłówku
  nagłówków nahe najmniej najnowsze najpierw najprawdopodobniej najstarszego najwyżej nakomende
  należy naliczono name namen namens namensauflösung namenslänge namensraum nanosecondes
  nanosegundos nanosekunden nanosekundy napis napisanie napisu napisz napisów napotkaniu napotkano
  napotkany naprawa naprawdę naprawianie naprawione naprawić naprawy napęd napędu naraz narusza
  naruszenie narzędzi narzędzia narzędzie nasconde nascosto nastąpi następne następnego następnej
  następnie następny następnym następną następuje następujące następujących nasłuchiwać
  nasłuchującego nativa nativo natychmiastowe nawet nawias nawiasach nawiasy nazw nazwa nazwach
  nazwami nazwie nazwisko nazwy nazwą nazwę nbre ne neben necesaria necesario necesita necesitan
  necessari necessaria necessarie necessario necessita necessária necessárias necessário necessários
  nee neem negada negado negata negatief negatieve negativa negativas negativen negativo negativos
  negato negeert negeren negli negociación negociação negoziazione negrita nehmen nei nein nel nell
  nem nemen nenhum nenhuma nergens nessun nessuna nessuno nesta neste net nettoyage nettoyer
  nettoyée netwerk netwerken netz netzmaske netzwerk netzwerke netzwerken netzwerks
  netzwerkschnittstelle netzwerkschnittstellen neu neue neuem neuen neuer neueres neues neueste
  neuesten neuladen neustart neuzuweisung ni nic nich nicht nichts niczego nie nieaktywna nieaktywne
  niebezpieczne niebezpieczny nieczytelny niedopasowany niedostępna niedostępne niedostępny
  niedozwolona niedozwolone niedozwolony niedozwoloną niedrig niedrigere niedziela niego
  nieistniejące nieistniejący niej niejednoznaczna niejednoznaczne niejednoznaczny niekompatybilne
  niekompletne niekompletny niektóre niektórych niemals niemożliwe niemożliwy nienaprawialny niente
  nieobsługiwana nieobsługiwane nieobsługiwany nieobsługiwanym nieoczekiwana nieoczekiwane
  nieoczekiwanie nieoczekiwany nieoczekiwaną nieparzysta niepełny niepoprawna niepoprawne
  niepoprawnie niepoprawny niepowodzenia niepowodzenie nieprawidłowa nieprawidłowe nieprawidłowego
  nieprawidłowo nieprawidłowy nieprawidłowych nieprawidłową niepusty niepustych nierozpoznana
  nierozpoznane nierozpoznany niesparowane niesparowany niespełnione niespodziewany niespójne
  niespójność niespójny niestety niet niets nieudana nieudane nieudanych nieuw nieuwe nieuwer
  nieuwste nieużywane niewidoczne niewystarczające niewłaściwa niewłaściwe niewłaściwy niewłaściwym
  niezakończona niezakończone niezakończony niezerowe niezerowy niezerowym niezgodna niezgodne
  niezgodność niezgodny nieznana nieznane nieznanego nieznanej nieznany nieznanych nieznaną nigdy
  nimmt ninguna ninguno ningún niveau niveaus niveaux nivel niveles nième niż niżej no noch nochmal
  nodig nodo nodos noeud nog nogmaals nom nombrada nombrados nombre nombres nombreux nome nomeado
  nomefile nomes nomeutente nomi nominato nommage nommé nommée nommés noms non nooit normaal normais
  normale normalement normalen normalerweise normales normali normaliter normalmente normaux norme
  nos nota notación notare notazione note notez notifica notificaciones notifiche noto notwendig
  notwendige nous nouveau nouveaux nouvel nouvelle nouvellement nouvelles novamente novas novo novos
  nowa nowe nowego nowej nowo nowsze nowszy nowy nowych nowym nową noyau nośnika np nr nu nueva
  nuevamente nuevas nuevo nuevos nul nula null nulla nulle nullen nullo nulo nulos nuls num numer
  numeración numerado numerami numerati numerem numeri numerico numeriek numerieke numerisch
  numerische numerischen numerischer numerisches numero numeru numery numeryczny numerze numerów
  nummer nummeriert nummerierte nummern nummers numérica numérico numéricos numérique numériques
  numéro numéros numérotation nun nunca nuova nuovamente nuove nuovi nuovo nur nuttig nutzbar nutzen
  nutzer nutzung nº não nächste nächsten né nécessaire nécessaires nécessite nécessitent négatif
  négative négatives négociation níveis nível nó nós nötig núcleo núcleos núm número números
  nützlich nœud nœuds o ob oba obbligatori obbligatoria obbligatorio obciąć obciążenia obcięcie
  obecne obecnie obecny obecnych obejmuje oben obere obergrenze oberste obersten oberster obiekcie
  obiekt obiektu obiektów obiettivi obiettivo objecten objekt objekte objekten objekts objet
  objetivo objetivos objeto objetos objets obliczania obliczanie obliczenie obliczyć obligatoire
  obligatoires obligatoria obligatorio obligatorios obligatorisch obligatorische oblique obliques
  obowiązkowe obraz obrazu obrazów obrigatória obrigatórias obrigatório obrigatórios obsoleta
  obsoleto obsoletos obsolète obsolètes obszar obszaru obszarów obsługa obsługi obsługiwana
  obsługiwane obsługiwany obsługiwanych obsługiwaną obsługuje obsługują obsługujący obsługą obsługę
  obsłużyć obtención obtendo obtener obtenido obtenidos obteniendo obtenir obtention obtenu obtenção
  obter obteve obtido obtiene obtient obtuvieron obtuvo obtém obwohl occupata occupato occupé
  occupée ochrony ocorrer ocorreu ocorrência ocorrências octaal octale octales octaux octet octets
  oculta ocultar ocultas oculto ocultos ocupada ocupado ocurrido ocurrió oczekiwana oczekiwanego
  oczekiwania oczekiwanie oczekiwaniem oczekiwano oczekiwany oczekiwanym oczekiwać oczekuje od
  odblokowanie odblokować odblokowywania odczycie odczyt odczytania odczytanie odczytano odczytany
  odczytanych odczytać odczytu odczytuje odczytywania oddzielane oddzielone oddzielonych odebrano
  oder odmontowanie odmontować odmowa odnalezienie odnaleziono odnaleźć odniesienia odnosi odnoszą
  odpowiada odpowiadającego odpowiadających odpowiednie odpowiedniego odpowiednik odpowiednio
  odpowiedzi odpowiedź odpytanie odpytywania odrzucane odrzucanie odrzucenie odrzucone odrzucony
  odstęp odstępu odstępów odszyfrować odtwarzania odtwarzanie odtworzenia odtworzenie odtworzony
  odtworzyć odwołanie odwołań odwoływać odwrotne odwrotnego odwrotny odwrotnych odwzorowania
  odwzorowanie odwzorowaniu odwzorowań odzyskać odłączenie odłączyć of oferece offen offene offenen
  offener offsecie offsetem offsetu offsety ofrece ofrecido oftewel ofwel oggetti oggetto ogni
  ogranicza ograniczenia ograniczenie ograniczeń ogranicznik ogranicznika ograniczona ograniczone
  ograniczony ogólne ogólnych ohne okna oknie okno okres okresu określa określają określającego
  określający określenia określenie określeń określić określona określone określonego określono
  określony określonych określonym określoną oktal oktale oltre om omdat omessa omesso omette
  omettre omgekeerd omgeving omgevingsvariabele omgevingsvariabelen omgevingsvariable omis omise
  omisión omission omite omiten omitida omitido omitiendo omitindo omitir omitió omleiden
  omschrijving omzetten on onbegrensd onbekend onbekende onbereikbaar onbruikbaar onde onder
  onderbroken onderdeel onderdrukken onderdrukt ondergrens onderliggende onderloop ondersteund
  ondersteunde ondersteunen ondersteuning ondersteunt ondertekend ondertekening one oneven
  ongebruikt ongebruikte ongedaan ongedefinieerd ongeldig ongeldige ongepaarde ongepast ongewijzigd
  onherstelbaar onjuist onjuiste onleesbaar onmiddellijk onmogelijk ont ontbreekt ontbreken
  ontbrekend ontbrekende ontdekking ontgrendelen ontkoppeld ontkoppelen ontleden ontleed
  ontoegankelijk ontraden ontsleutelen ontvangen onveilig onveranderd onverwacht onverwachte
  onvoldoende onvolledig onvolledige onwaar ook oorspronkelijke op oparciu oparte oparty opartych
  opcionais opcional opcionales opcionalmente opciones opción opcja opcjach opcjami opcje opcji
  opcjonalna opcjonalne opcjonalnie opcjonalny opcjonalnym opcją opcję opdracht opdrachten
  opdrachtregel opeenvolgende openen operacional operaciones operación operacja operacje operacji
  operacyjnego operacyjny operador operadores operanden operandi operando operandos operatie
  operation operationen operationsmodus operativo operator operatora operatore operatoren operatori
  operatory operatorów operazione operazioni operação operações operowanie opgebouwd opgegeven
  opgehaald opgehangen opgeslagen opgesomd opgestart opgetreden opgeven opgezocht ophalen opis opisu
  opisuje oplossen opmaak opmaaktekenreeks opmaken opmerking opnieuw oppure oprogramowania
  oprogramowanie oprogramowaniu opruimen oprócz opróżnianie opróżnienie opschonen opslaan opslag
  opsommen opsplitsen opstart opstartbaar opstarten optie opties optimale optimisation option
  optionale optionalen optionaler optionales optioneel optionele optionen optionnel optionnellement
  optionnels options opuścić opvolgende opvragen opvulling opwaardering opzichte opzionale opzionali
  opzione opzioni opzoeken opção opções opérande opérandes opérateur opérateurs opération opérations
  opérer opóźnienia opóźnienie ora orari orario oraz ordem orden ordena ordenación ordenado
  ordenados ordenar ordenação ordinaire ordinaires ordinamento ordinare ordinateur ordinati ordine
  ordnung ordonnancement ordre ore origem origens originais originale originales originali origine
  originele orologio ort orte oryginalnego orígenes os osiągnięciu osiągnięto osobowości ostatni
  ostatnia ostatnich ostatnie ostatniego ostatniej ostatnim ostatnio ostrzeżenia ostrzeżenie
  ostrzeżeń otra otras otro otros otrzymano otrzymać ottale ottenere ottenuti ottenuto ottiene
  ottimizzazione otwarcia otwarcie otwarte otwartego otwarty otwartych otwartym otwiera otwierania
  otwieraniu otworzyć ou oubliez oud oude ouder oudermap oui outil outils outra outras outre
  outrepasser outro outros ouvert ouverte ouverts ouverture ouvir ouvrir over overdraagbare overeen
  overeenkomen overeenkomend overeenkomende overeenkomst overeenkomsten overeenkomstige overeenkomt
  overgeslagen overloop overlopen overnemen overschakelen overschreden overschreven overschrijdt
  overschrijven overslaan overstijgen overstijgt overtollige overzicht oznacza oznaczanie oznaczać
  oznaczenia oznaczenie oznaczone oznaczony où p paaren pacchetti pacchetto pacote pacotes pad paden
  padnaam padres padrão padrões pagina pagine pai pair paire paires pais paket paketdatei pakete
  paketen paketliste paketnamen pakets pakiecie pakiet pakietach pakietami pakietem pakietu pakiety
  pakietów pakket pakketbestand pakketten pakketvorm palabra palabras palavra palavras pamięci
  pamięć panik pantalla papel paquet paquete paquetes paquets par para parado paralela paralelo
  paralelos parallele paralleli parallelle parallelo parallèle parameter parametern parameters
  parametertekst parametr parametrach parametrami parametri parametro parametru parametry parametrów
  paramètre paramètres paramétrage paramétrer parando parar parce parcial parcialmente parcourir
  parcours parcouru pare parece parentesi parenthèse parenthèses parents pares pari paridad paridade
  pariteit parità parität parité parmi parola parole parou parsen parsing partage partagé partagée
  partagées partagés parte partenza partes parti particionado particiones partición particolare
  particular particulier particulière partie partiel partielle partiellement partiellen parties
  partir partire partitie partities partitietabel partition partitionen partitionierten
  partitionnement partitions partitionstabelle partitionstyp partizione partizioni partição partner
  partycja partycji partycję pary parziale parzialmente parzystości parzystą parámetro parámetros
  parâmetro parâmetros paréntesis parênteses pas pasa pasada pasado pasados pasan pasar paso pasować
  passa passada passado passados passage passagem passante passar passare passati passato passe
  passen passend passende passendem passenden passender passendes passer passerelle passez passieren
  passiert passif passo passt passte password passwort passwortablauf passwortdatei passworts
  passwortänderung passwörter passwörtern passé passée passées passés past pasta pasuje pasują
  pasujące pasującego pasującej pasujących patronen patrones patroon patroonovereenkomsten patrz
  patrón pausa pause pausiert pauzeren pede pedido pedir pela peligroso pelo pelos pendant pendente
  pendentes pendiente pendientes pensada pequena pequeno pequeña pequeño pequeños per percentuale
  perché perciò percorsi percorso perderán perdi perdida perdidas perdidos perdió perdue perdues
  perfil performances pergunta perguntar pericoloso periode periodo periódicamente permanece
  permanente permanentes permanenti permessa permesse permessi permesso permet permettant permette
  permettre permis permise permises permiso permisos permission permissions permissão permissões
  permite permiten permitida permitidas permitido permitidos permitir pero persa perse persistante
  persistencia persistente persistenten persistentes personal personalidad personalidade
  personnalisée personnel persoonlijke perte pertence pertenece pertenecen pertenencia período pesar
  peso pesos pesquisa pesquisar pessoal peticiones petición petite petites petits peu peut peuvent
  pewno pewnym pełna pełne pełnego pełnej pełni pełny pełnych pełną pfad pfade pfadname pfadnamen
  phasen physikalische physique physiques physische physischen physischer pianificato piano
  piattaforma piattaforme piccola piccolo pid pide pied piena pieno pierwsza pierwsze pierwszego
  pierwszej pierwszy pierwszych pierwszym pijp pila pile pilha pilote pilotes pisanie pisaniu pisać
  pista più piątek plaats plaatsen placa place placer placé placée plage plages plan planer
  planificador planificateur plantilla plataforma plataformas plate plateformes platformie platformy
  platten plattform plattformen platz platzhalter plazo plein pleine plik plikach plikami pliki
  plikiem plikowe plikowy plikowych pliku plików plugins plupart plus plusieurs plutôt po pobiera
  pobierania pobieranie pobrania pobranie pobrano pobrać poche poco pocz początek początkiem
  początkowa początkowe początkowego początkowej początkowy początku począwszy pod podaje podana
  podane podanego podanej podania podanie podano podany podanych podanym podaną podawane podawania
  podawany podawać podać podczas pode podem poder poderia poderá podido podkatalogu podobne podobnie
  podpis podpisu podpowiedzi podpowiedź podproces podprocesu podrzędnego podría podręcznej
  podręcznych podstawie podstawienia podstawienie podstawowa podstawowe podstawowego podstawowy
  podsumowania podsumowanie podsystem podsystemu podwójna podwójne podwójny podział podziału
  podzielenie podzielić podzielony podążania podążanie podłączenie podłączone podłączony podłączyć
  poging pogingen poi poiché poids point pointe pointer pointeur points pois pojawia pojawić
  pojedynczego pojedynczy pojedynczych pojedynczym pojemności pojemność pokazania pokazanie pokazuje
  pokazywanie pokrywa pola polecenia poleceniach polecenie poleceniem poleceniu poleceń polem
  politica politique politiques polityk polityka polityki politykę polsen polu política políticas
  pomijanie pominięcia pominięcie pominięta pominięte pominięto pominąć pomiędzy pomoc pomocnicze
  pomocniczego pomocniczy pomocy pomocą pomyślnie pon pone poner ponerse poniedziałek ponieważ
  poniżej poniższych ponowna ponowne ponownego ponownie ponownym ponteiro ponto pontos poort
  poprawienie poprawiono poprawiony poprawić poprawki poprawna poprawne poprawnego poprawnie
  poprawności poprawny poprawnych poprawnym poprawną poprzednia poprzedniego poprzedniej poprzednio
  poprzednią poprzedzające poprzedzona poprzedzone poprzedzony poprzez por porcentagem porcentaje
  porcja porque portabile portanto portas portnummer ports portu portée portów porzucanie porzucenie
  porzucić porządkowania porządku porém porównania porównanie porównać porównywanie posee posiada
  posibilidades posible posiblemente posibles posicionales posición positie positief posities
  positif position positioniert positionnement positionner positionnée positions positives positivo
  posizionali posizionamento posizionarsi posizione posizioni posição posições possa possibile
  possibili possibilidades possibilità possibilités possible possibles possiede possivelmente posso
  possono possuem possui possuir possède possèdent possédant possíveis possível posta postaci postać
  posterior posteriores posteriormente posto postęp postępie postępu poszczególne poszukiwaniu potem
  potencia potencialmente potentieel potentiellement poter potoki potoku potoków potomek potomka
  potomne potomnego potomny potomnych potrebbe potrebbero potrzeba potrzebne potrzeby potwierdzenie
  poucos pour pourcentage pourra pourrait pourriez poursuite pouvant pouvez pouvoir powiadomienia
  powiedzie powinien powinna powinno powinny powiodła powiodło powiódł powiązane powiązanego
  powiązanych powiększyć powodu powoduje powodzenie powrotem powrotu powrócić powrót powtarzanie
  powtórzenia powtórzenie powtórzeń powtórzona powtórzone powtórzony powtórzonych powyżej powłoce
  powłok powłoka powłoki powłoką powłokę poza poziom poziomie poziomu poziomów pozostawiono
  pozostawić pozostałe pozostało pozostały pozostałych pozwala pozwoli pozycja pozycji pozycją
  pozycję położenia położenie połączenia połączenie połączeniu połączeń połączone połączono połączyć
  pośrednika pra pracuje pracy praw prawa prawdopodobnie prawdziwe prawej prawem prawidłowa
  prawidłowe prawidłowego prawidłowy prawidłowych prawidłowym prawidłową prawo precedencia
  precedente precedentemente precedenti precedenza precedido precedidos preceduta preceduti
  precedência precies precisa precisam precisie precisión preciso precisão precyzji predefinido
  predefinita predefinite predefiniti predefinito predeterminada predeterminadas predeterminado
  predeterminados preenche preencher preenchida preenchimento preferir preferire prefijo prefijos
  prefiks prefiksu prefissi prefisso prefixo prefixos prega pregunta preguntar prematura
  prematuramente prematuro premere première prenant prend prende prendre prennent preparado
  preparando preparar preparazione presencia presenta presentado presentano presentato presente
  presentes presenti presenza preserva preservar preservare presione pressione presso prestaties
  prestazioni presume previa previamente prevista previsto prima primair primaire primaires primaria
  primario primarios primeira primeiro primer primera primero primária primário primär primäre
  primären primärer principal principale principalmente principio printen prioridad prioridade
  prioridades prioritaire prioriteit prioriteiten priorità priorität prioritäten priorité priorités
  priorytecie priorytet priorytetem priorytetu priorytetów pris prise prises privada privado
  privados privata privaten privilegi privilegiado privilegiato privilegien privilegios privilèges
  privilégios privilégié privé privée privésleutel pro probabile probabilmente probable probablement
  probablemente probando probeer proberen probieren probleem problem problema problemas probleme
  problemen problemi problemu problemy problemów problème problèmes procedere procedimento
  procedimiento procedura procedury proces procesa procesaba procesach procesado procesamiento
  procesando procesar procesgroep procesie proceso procesor procesora procesorów procesos processa
  processado processamento processando processar processen processeur processeurs processi processo
  processortijd processos processus procesu procesy procesów prochain prochaine prochaines prochains
  procura procurando procurar procéder procédure prodotto producent producenta produceren producto
  produire produit produite produjo produktu produto profiel profilage profilem profilo profils
  profilu profondeur profondità profundidad program programa programación programas programação
  programem programie programm programma programmafout programmanaam programmation programmaversie
  programmazione programmdatei programme programmen programmes programmi programmname programms
  programmversion programu programy programów progreso progression progresso prohibidos projekt
  projektu projet prolissi prolisso promedio pronto propia propiedad propiedades propietario
  propietarios propio propios proporciona proporcionada proporcionado proporcionados proporcionan
  proporcionar proporcione proporcionó propos proposée propre proprement propres propriedade
  propriedades proprietario proprietà proprietário proprietários proprio propriétaire propriété
  propriétés propuesto prosimy prossima proste prostego proszę protección protection protections
  protegida protegido protetta protezione proteção protocole protocoles protocolli protocollo
  protocolo protocolos protokoll protokolldatei protokolle protokollfehler protokollformat
  protokollieren protokollierung protokolls protokollversion protokołu protokołów protokół protéger
  protégé protégée protégées prova provare provavelmente provee proveedor proveedores provenant
  provient provisto provoca provocar proyecto prozedur prozent prozentsatz prozess prozesse
  prozessen prozesses prozessgruppe prozesskennung prozessor prudent prueba pruebas pruebe prywatne
  prywatnego prywatny przeanalizować przebieg przebiegu przebiegów przebudować przechodzi
  przechowuje przechowywania przechowywać przecinkami przeciwnym przeczytać przed przedrostek
  przedrostka przedrostkiem przedwczesny przedwcześnie przedziale przedział przedziału przeglądania
  przejścia przejście przejść przekazane przekazania przekazanie przekazano przekazany przekazać
  przekazuje przekazywane przekierowania przekierowanie przekierować przekonwertować przekracza
  przekroczone przekroczono przekroczony przekształcenia przekształcenie przekształcić przeliczanie
  przemieścić przeniesienie przeniesiono przeniesiony przenieść przenoszenia przenoszenie
  przepełnienie przerwana przerwane przerwania przerwanie przerwano przerwany przerwać przerywanie
  przestarzała przestarzałe przestarzały przestarzałą przestawić przestrzeni przestrzeń przesunięcia
  przesunięcie przesyłania przeszukiwania przetwarza przetwarzania przetwarzanie przetworzenia
  przetworzenie przetworzony przetworzyć przetłumaczyć przewidywany przewinąć przez przeznaczony
  przełącza przełączanie przełącznika przełączyć przy przyczyna przyczyny przydatne przydziału
  przydzielania przydzielenie przydzielić przydzielone przydzielono przydzielony przygotowywanie
  przyjmować przyjmuje przyjmują przyjęcie przyjęto przykład przykłady przynajmniej przypadkach
  przypadku przypisane przypisania przypisanie przypisano przypisany przypisanych przypisać
  przyrostek przyrostki przyszłości przywraca przywrócenie przywrócić przód präfix präfixe près pré
  précharger précise précision précisions précisé précisée précédant précédemment précédent
  précédente précédé préfixe préfixes préfixé préfixée préférée prématurée prématurément préparation
  préparer présence présent présente présentes présents présenté préserver prévu prévue prêt prób
  próba próbowanie próbować próbuje próby próbą próbę própria próprio próxima próximo próximos prüfe
  prüfen prüfsumme prüfsummen prüfsummenalgorithmus prüfsummenfehler prüft prüfung prüfungen
  prędkość pseudo pu pubblica publicación publicar publicznego publiczny publieke publique puder
  puderam pudiera pudieron pudo pueda puedan puede pueden puertos puesta puestas puesto puffer
  puffergröße puffern puffers puis puisque puissance puissent pulando pular puli pulisce pulito
  pulizia pulse punkcie punkt punktem punktu punktów punt punta puntatore puntero punti punto puntos
  purga purgar purge pusta puste pustego pustej pusty pustych pustym pustą può pułapka pyta pytania
  pytanie pytań página páginas pânico pérdida période périph périphérique périphériques pól pós
  później późniejsza późniejsze pôde põe pública público pętla pętli pętlę płyt płyta płyty płytę qu
  quadros quais quaisquer qual qualche qualcosa quale quali qualifizierter qualifié qualität
  qualquer qualsiasi quand quando quanti quantidade quantità quantité quanto quantos quarta quase
  quatre quatro quattro que quebra quebrado quebrados queda quedan quel quell quella quelldatei
  quelldateien quelle quellen quelles quelli quello quelque quelques quels quem quer querer quest
  questa queste questi questo qui quien quiera quiere quindi quiser quita quitar quitte quitter
  quitté quizá quizás quoi qué raccomanda raccourci radice rafraîchir rafraîchissement raggiungere
  raggiunto raison raisons raiz ramach rango rangos ranura rapide rapidement raportu raporty rapport
  rapporter rapporteren rapportée rastreamento rat rate rationnelle raz razem razie razones razu
  razy razão razón raíz rdzeń reabrir reais reale realen reales realiza realizada realizado realizar
  realmente realocar realocação realtime reanudar rearranque rebobinar recai recarga recargar
  recarrega recarregamento recarregar receber recebeu recebida recebido recebidos recebimento
  recente recenter recentes recenti recepción recepção recevoir rechargement recharger rechaza
  rechazada rechazado rechazados rechazar rechazó recherche rechercher recherches recherché rechner
  rechnername rechnernamen rechnernamens rechners recht rechte rechten rechter rechts rechtsbündig
  rechtstreeks rechtzeitig recibida recibido recibir recibió reciente recientemente recientes recién
  recomenda recomendado recomienda recommandé reconfigurar reconhecida reconhecidas reconhecido
  reconnaître reconnecter reconnu reconnue reconnues reconnus reconoce reconocen reconocer
  reconocida reconocido reconocidos recortar recrear recréer recupera recuperación recuperado
  recuperando recuperar recuperare recuperato recuperação recupero recursief recursieve recursiva
  recursivamente recursivo recursión recurso recursos recursão recusada recusando recém red rede
  redefine redefinir reden redes redimensionar redimensionnement redimensionner redireccionar
  redirección redireciona redirecionamento redirecionamentos redirecionar redirection redirige
  rediriger redistribuer redistribuirlo redistribuí reducir reduz reduziert redémarrage redémarrer
  reeds reeks reemplaza reemplazado reemplazando reemplazar reemplazo reenvío refere referencia
  referenciado referenciados referencias referentie referenz referenzen referenziato referenziert
  referenzierte refereren referência referências refiere refrescar refusé refusée regel regelaantal
  regeleinde regeleinden regelmäßig regeln regelnummer regels regionu registra registrada registrado
  registrados registrar registrare registrarse registrata registrate registrati registrato
  registrazione registre registreren registri registrieren registriert registrierung registro
  registros región regla reglas regola regolare regolari regole regra regras regular regulares
  regularne regularnego regularnych reguliere reguläre regulärem regulären regulärer reguł reguła
  reguły reicht reihe reihenfolge reimposta reimpostare reinicia reiniciado reinicializar
  reinicialização reiniciando reiniciar reinicie reinicio reintentando reintentos rejeitadas
  rejeitado rejeitados rejeitar rejestr rejestracja rejestru rejet rejeté rejetée rejeu rejouer
  rekenkundige rekord rekordu rekordzie rekordów rekurencji rekurencyjne rekurencyjnie rekursiv
  rekursive rekursiven relacionada relacionadas relacionados relaciones relación relacji relancer
  relata relate relatie relatief relatieve relatif relatifs relativa relative relativer relatives
  relativi relativo relativos relazione relação relações relecture relire rellena relleno reloj
  relokacji relógio remarquez remettre remis remise remonter remota remoti remoto remotos remova
  remove removendo remover removida removido removidos remoção remplace remplacement remplacer
  remplacez remplacé remplacés remplir remplissage rencontré rencontrée rencontrées rencontrés rend
  rende rendere rendimiento rendre renombra renombrado renombrar renomear renomeação renomeia
  renommage renommer renommé renseignements renseigné renvoie renvoient renvoyer renvoyé renvoyées
  reordenar rep reparación reparar reparatur repareren reparieren repariert repetición repetir repli
  reporta reportar repositório representa representación representar representável reprise
  reproduzir représentation repérer repéré repérée requer requerem requerida requeridas requerido
  requeridos requiere requieren requiert requis requise requises requisita requisitada requisitado
  requisitados requisiti requisitos requisição requisições requête requêtes reserva reservada
  reservado reservados reservar reservekopie reservekopieën reserveren reservering reservieren
  reserviert reservierte reservierten reservierter resetten resolución resolução resolver respaldar
  respaldo respecter respecto respeta responde resposta respostas respuesta respuestas ressemble
  ressource ressourcen ressources rest resta restablece restablecer restablecido restant restante
  restantes restants restart restaura restauración restaurado restaurando restaurar restauration
  restauração restaurer reste rester resterende restituisce restituito restlichen resto restreindre
  restreint restricciones restriction restringe restringido restringir restrito restritos
  restrizioni restrição restrições resuelve resulta resultaat resultado resultados resultante
  resultantes resultar resulterende resultierende resultou resultó resumen resumida resumir resumo
  reszta retailler retardo rete retenidos reti retira retirado retirar retire retirer retorna
  retornado retornar retorno retornou retornó retour retourne retourner retournera retourné retours
  retroceder retrouver reubicación reutiliza reutilizar revenir reversa revise revisione revisiones
  revisión revocado rezerwacji reçoit reçu reçue reçus ri riaprire riassegnare riavvia riavviare
  riavvio riavvolgere ricarica ricaricare ricerca ricerche ricevere ricevuta ricevuto ricezione
  richiede richiedere richiedono richiesta richieste richiesti richiesto richten richtet richtig
  richtigen richtlinie richtlinien richtung riconosciuta riconosciuti riconosciuto ricorsione
  ricorsiva ricorsivamente ricorsivo ridimensiona ridimensionamento ridimensionare riempie
  riempimento rien riesce rieseguire riferimenti riferimento riferisce riferiscono rifiuta rifiutata
  rifiutato riga righe riguardo rilascio rileggere rilevamento rilevare rilevata rilevati rilevato
  rilocazione rimanente rimanenti rimasto rimossa rimossi rimosso rimovibile rimozione rimuove
  rimuovere rimuoverlo rimuovi rinomina rinominare rinominato riparazione ripetere ripetizione
  riporta riportato ripristina ripristinare ripristinato ripristino riprovare risale riscontrato
  riservata riservati riservato risoluzione risolvere risorsa risorse rispetto risposta risposte
  risque risulta risultanti risultati risultato ritorna ritornato ritorno riuscita riusciti riuscito
  robi roboczego roboczy robuste rodzaj rodzaje rodzaju rodzica rodzina rodziny rodzinę roh rohdaten
  rohe rola roli rolle rollen roota rootem rotación rotacja rotation rotazione rotação rotiert
  rotina roto rotos rouvrir rozdzielenie rozdzielić rozdzielona rozm rozmb rozmiar rozmiarem
  rozmiaru rozmiary rozmiarze rozmiarów rozpakowania rozpakowanie rozpoczyna rozpoczynać rozpocząć
  rozpoczęcie rozpowszechniać rozpoznana rozpoznane rozpoznanie rozpoznany rozpoznawane rozruchowa
  rozruchu rozszerza rozszerzenia rozszerzeniami rozszerzenie rozszerzeń rozszerzona rozszerzone
  rozszerzonego rozszerzonej rozszerzony rozszerzonych rozszerzyć rozważyć rozwijania rozwinięcie
  rozwiązana rozwiązania rozwiązanie rozwiązać rozwiązywania rozłączenie rufen ruft ruhezustand ruim
  ruimte ruolo ruta rutas rzadki rzadkich rzadkie rzadkiego rzeczywistego rzeczywisty rzeczywistą
  rápida rápido règle règles ré réactiver réalise réaliser récent récente récents réception récupère
  récupérable récupération récupérer récupéré récursif récursion récursive récursivement récursivité
  réduction réduire réduit réduites réel réelle réellement réels réessayer réessayez référence
  références référencé référencés référer régionaux réglage réglages régler régulier réguliers
  régulière réinitialisation réinitialise réinitialiser rép réparation réparer répertoire
  répertoires réponse répéter réseau réseaux réservé réservée réservées résident résolution résoudre
  résultant résultat résultats résumé rétablir réussi réussie réussir réussite réutilisation réveil
  révision réécrire réécriture rígido rótulo rótulos równa równe również równoległego równoważne
  równości równy różne różni różnic różnią różnych rôle rückgabewert rückkehr rückwärts ręcznie sa
  sabe saber saca sacar sagt sai saiba saindo sair saisi saisie saisies saisir saisissez sait saiu
  sale salida salidas saliendo salir saltando saltar saltare saltata saltato saltos salud salva
  salvando salvar salvare salvas salvata salvataggio salvato salvo sama same samego samej samen
  samengesteld samengevoegd samenvoegen sammeln sammlung samodzielnie samych samym samą sans saranno
  sarà satz sauf saut saute sauter sauts sauvegarde sauvegarder sauvegardes sauvegardé sauver sauvé
  savoir saída saídas sbagliata sbagliato sblocca sbloccare sbloccato scadenza scadrà scaduta
  scaduto scannen scans scansione scarica scaricamento scaricare scaricato scavalca scavalcare
  sceglie scegliere scelta scelte schakel schakelen schakelt schalte schalter schaltet scheda schede
  scheiden scheidingsteken scheinbar scheinen scheint scheitern scheitert scheiterte schema schemas
  schemat schematu schijf schijnt schijven schlafzustand schlechte schlechter schleife schleifen
  schließen schließende schließendes schließt schlug schlägt schlüssel schlüsselbund schlüsseldatei
  schlüsseln schlüssels schlüsseltyp schlüsselwort schlüsselwörter schnell schnittstelle
  schnittstellen schnittstellenname schnittstellennamen schon schoon schreib schreibbar schreibe
  schreiben schreibfehler schreibgeschützt schreibgeschützte schreibt schreibvorgang schreibweise
  schreibzugriff schrijfbaar schrijfbeveiligd schrijffout schrijft schrijven schrittweite
  schrägstrich schutz schutzes schwerwiegender schéma scinder scollega scollegamento scollegare
  scollegato scomparso sconosciuta sconosciute sconosciuti sconosciuto scripts scritti scritto
  scrittura scrive scrivendo scrivere scrivibile scrutation se sea secciones sección seconda
  secondaire secondario seconde seconden secondes secondi secours secreta secreto secretos secrets
  secrète secteur secteurs sectie secties section sectoren sectores sectorgrootte secuencia
  secuencias secundario secundária seg segment segmentatiefout segmentazione segmentação segmente
  segmento segmentos segments segmentu segmentów segnala segnalare segnalato segnalazione segnale
  segnali segnato segno segredos segreti segreto segs segue seguente seguenti seguida seguido
  seguidos seguimiento seguinte seguintes seguir seguire seguirá seguita seguito segunda segundos
  seguono seguramente segurança seguridad seguro seguros según sehen sehr sei sein seinen seit seite
  seiten seitengröße seja sejam sek sekcja sekcje sekcji sekcją sekcję sektion sektor sektora
  sektorach sektoren sektorgröße sektory sektorze sektorów sekund sekunda sekundach sekunde sekunden
  sekundy sekundäre sekundę sekwencja sekwencje sekwencji sekwencję sekwencyjnych selben selbst
  selecciona seleccionada seleccionadas seleccionado seleccionando seleccionar seleccione
  selecciones selección seleciona selecionada selecionadas selecionado selecionando selecionar
  selecione selecteer selecteren selectie seleziona selezionare selezionata selezionate selezionato
  selezione seleção seleções selinuksa selon sem semaforo semaine semana semble semblent sembra
  semilla semplice semplici sempre semáforo semáforos sende senden sendet sendo senha senhas sens
  sensible senso sensu sentido senza senão separación separada separadas separado separador
  separadores separados separan separar separata separati separato separatora separatore separatori
  separatory sequenz sequenza sequenze sequenzen sequência sequências ser sera serait serem seria
  seriale serializar serializzazione serie serielle seriellen seriennummer seriële seront servern
  servers serveur serveurs servicenaam services servicio servicios servidor servidores servizi
  servizio serviço serviços serwer serwera serwerem serwery serwerze serwerów seryjny será serán
  serão serían ses sesiones sesión sesji sessie sessione sessioni sessão sessões set setor setores
  settore settori setze setzen setzt seu seul seule seulement seules seuls seus sezione sezioni
  seção seções señal señales sformatowane sformatowany sformatować si sia siano sich sicher sichere
  sicheren sicheres sicherheit sicherheits sicherheitskontext sichern sicherstellen sicherung
  sicherungs sicherungsdatei sicherungsdateien sicherungskopie sichtbar sicurezza sicuro sido sie
  siebie sieci sieciowa sieciowe sieciowego sieciowej sieciowy sieciowych sieciową siehe sieht
  siempre siendo siento sieć signaal signaalnaam signaalverwerker signal signale signalen signaler
  signalez signalisiert signalname signalnamen signalnummer signals signalé signalée signaturen
  signaux signiert significa significado significar signification significato signifie signifier
  signo signé signés sigue siguen siguiente siguientes silencieux silencioso simboli simbolici
  simbolico simbolo simbólica simbólico simbólicos similaire similar simile simple simplement
  simplemente simples simultaneamente simultanément simultáneamente sin sinais sinal sinalizador
  sinalizadores sinalização sincrona sincronización sincronizando sincronizar sincronização
  sincronizzare sincronizzato sincronizzazione sind sinds singola singolo sinistra sinistro sinn
  sinnvoll sinon sintassi sintaxe sintaxis sinto sintácticamente sinónimo sirve sistema sistemas
  sistemi sitio situación situatie situazione situação sitzung sitzungen sitzungs się sjabloon skala
  skalowania skanowania skanowanie skasowania skasowanie skompresowane skompresowanego
  skonfigurowane skonfigurowanie skonfigurować skontaktować skopiowanie skopiować skracanie skript
  skripte skrypt skryptu skrypty skryptów skrócić skrócona skrócony skrót skrótu skróty skrótów
  składać składni składnia składnika składniowy sla slaan slaapstand slecht slechte slechts sleuf
  sleutel sleutelbestand sleutels sleutelwoord sleutelwoorden sloot sluit sluiten snelheid snelle so
  sob sobald sobra sobre sobrecarga sobreescribe sobreescribir sobrepasa sobreposição sobrepõe
  sobrescreve sobrescrever sobrescribir sobrescrita sobrescrito sockets sofern sofort soient soit
  solamente solapa solche solcher solicita solicitada solicitadas solicitado solicitados solicitar
  solicitação solicitou solicitud solicitudes solicitó solitamente solito soll sollen sollte sollten
  solo soluzione solveur som somas somente somma sommes sommige son sondar sonde sondear sondeo
  sondern sonido sonntag sono sonst sont soort soorten soporta soportada soportadas soportado
  soportados soportan soporte sopra soquete soquetes sorgente sorgenti sort sorte sorteervolgorde
  sorteren sortie sortieren sortierreihenfolge sortiert sortierung sorties sortowane sortowania
  sortowanie sospende sospendere sospensione sospeso sostituire sostituisce sostituito sostituzione
  sotto sottoprocesso sottosistema sottostante souhaitez souhaitiez sources sous souvent
  sovrascritto sovrascrive sovrascrivere soweit sowie sowohl spacja spacjami spacje spacji spacją
  spalte spalten sparsi spatie spazi spazio spazzatura speciaal speciale speciali specifica
  specificano specificare specificata specificate specificati specificatie specificato specificatore
  specificeer specificeert specifiche specifici specifico specifiek specifieke specjalne specjalnego
  specjalny specjalnych specjalnym specyficznych specyfikacja specyfikacji spegnere spegnimento
  speicher speicheranforderung speicherbereich speicherformat speichergröße speichern speicherort
  speicherplatz speichers speicherseiten speichert speicherung speicherverbrauch speicherzuweisung
  spento sperrdatei sperre sperren sperrmodus spezialdatei spezielle speziellen spezieller
  spezifikation spezifische spezifischen spezifischer spezifisches spezifizieren spezifiziert
  spezifizierten spełnione spiegel splitsen spodziewano sposta spostamento spostare spostarsi
  spostato sposób spowodowane spowodować spowoduje spoza spośród sprawdza sprawdzania sprawdzanie
  sprawdzaniu sprawdzenia sprawdzenie sprawdzić sprawdzonego springen sprzeczne sprzętowego
  sprzętowy sprzętu spróbować spróbuj später spätere spécial spéciale spéciales spécifiant
  spécificateur spécification spécifications spécifie spécifier spécifiez spécifique spécifiques
  spécifié spécifiée spécifiées spécifiés sta staan staat stabilire staje stampa stampare standaard
  standaardfoutuitvoer standaardinstellingen standaardinvoer standaarduitvoer standaardwaarde
  standaardwaarden standard standardausgabe standardeingabe standardeinstellung
  standardeinstellungen standardfehlerausgabe standardkonfiguration standardmäßig standardowe
  standardowego standardowym standards standardwert standardwerte stanem stanie stanno stanu stanów
  stap stara stare starego starej start starte starten startet startowego startowy startvorgang
  startwert startzeit stary starych starym stat stata state stati statico station statique statische
  statischen statistiche statistieken statistik statistiken statistiques stato statt stattdessen
  statuer status statuscode statusdatei statusu statut statycznego statycznej statystyk statystyki
  stała stałe stałej steeds stehen steht stel stelle stellen stellt stelt sterk sterowania
  sterowanie sterownik sterownika steruje sterująca sterujące sterującego sterujący sterujących
  sterującym sterującą stessa stessi stesso steuern steuerung stijl stil stile stille stimmen stimmt
  stockage stocké stockée stockées stockés stopera stoppen stoppé stoppée stopu stos stosu strano
  stratégie streepje stref strefa strefy strefę strg stricte strikt strikte stringa stringhe stron
  strona stronie strony stronę stroom stroomstoring structuren structures struktur struktura
  struktury strumenti strumento strumieni strumienia strumień struttura strutture stufe stunde
  stunden sturen stuur stuurcode stuurprogramma stuurt stuurtekens stylu su sua suas subcadena
  subdirectorio subdirectorios subdiretório subdiretórios subito subjacente sublinhado submap
  submappen subproceso subsequentes subsistema substitui substituindo substituir substituição
  substitution substituído subsysteem subyacente subárbol subíndice successiva successivi successivo
  successo succesvol succesvolle succès sucede sucedido sucesso suche suchen suchmuster suchpfad
  sucht sucio sufficiente sufficienti suffisamment suffisso suffixe suficiente suficientemente
  suficientes sufijo sufixo sugere sugerowany suggerimento suggerisce sugiere sugli sui suit suite
  suivant suivante suivantes suivants suivent suivi suivie suivis suivre sujet sujeto sukces sul
  sull sulle sullo suma sumar sumas sumie suministrado summe sumą sumę suo supera superado superata
  superato superblocks superblok superbloku superbloków superbloque superflu superior superiore
  superiori superusuario superusuário superutilisateur suplementares suplementarios supone suporta
  suportada suportadas suportado suportados suportam suporte supplémentaire supplémentaires support
  supporta supportano supportata supportate supportati supportato supporte supportent supporti
  supporto supporté supportée supportées supportés suppose supposer supposé supposée suppression
  supprimant supprime supprimer supprimera supprimé supprimée supprimées supprimés suprime suprimir
  supérieur supérieure supérieures sur surcharger surowe surowego surowy surowych surveillance
  surveille surveiller surveillé survenue survient suspende suspender suspendiendo suspendre
  suspendu suspension suspensión suspenso suspensão sustitución sustituir sustituye sustituyendo
  sveglia svp svuota svuotare sygnał sygnałem sygnału sygnały sygnałów symbol symbole symboles
  symboli symboliczne symbolicznego symbolicznych symbolicznym symbolicznymi symbolique symboliques
  symbolische symbolischen symbolischer symbolu symbool syncen synchrone synchrones synchronisation
  synchroniser synchroniseren synchronisieren synchronisiert synchronisierung synchronizacji
  synchroon synonyme syntaxe syntaxfehler syntaxfout syntaxique syntaxis sysloga systeem
  systeemaanroep systeembeheerder systeemfout systeemtijd system systemach systemadministrator
  systemaufruf systeme systemem systemen systemfehler systemie systemowa systemowe systemowego
  systemowej systemowy systemowych systemowym systemową systems systemstart systemu systemweiten
  systemy systemów système systèmes sytuacji szablon szczegółowe szczegółowego szczegółowy
  szczegółowych szczegóły szczegółów szeregowania szeregowe szerokości szerokość szesnastkowa
  szesnastkowe szesnastkowej szesnastkowo szesnastkowy szesnastkowych szesnastkowym szukania
  szukanie szybkiego szybkości szybkość szyfrowania szyfrowanie szyfru szyfrów szyny sábado são
  sätze sé sécurisé sécurisée sécurité sélection sélectionne sélectionner sélectionné sélectionnée
  sélectionnés sélections sémaphore sémaphores séparateur séparateurs séparation séparer séparé
  séparée séparées séparés séquence séquences séquentiellement sérialisation sérialiser série
  sérieux sì sí símbolo símbolos síncrona só sólo sûr sûre są słowa słowo służy służą słów t ta taak
  taalregio tabel tabela tabelas tabeli tabella tabelle tabellen tabla tablas table tableau tableaux
  tablic tablica tablice tablicy tablicą tablicę tabulation tabulations tabulatoren tabulação tag
  tagen taille tailles tak taka taken taki takich takie takiego takiej także tale talvez tam tamanho
  tamanhos tamaño tamaños también também tampon tampons tant tanto tantos taper tapez tard tarde
  tardi tarea tareas tarefa tarefas tarjeta tarjetas tasa taste tasti tasto tatsächlich tatsächliche
  tatsächlichen taux tavola taxa te tecla teclado teclas teclee tegelijk tego teil teile teilen
  teils teilweise tej teken tekenklasse tekenklassenaam tekenreeks tekenreeksen tekens tekenset
  tekst tekstem tekstowego tekstu tel tela telle tellen telles tels telt tem temat tempi tempo
  temporaire temporairement temporaires temporal temporale temporales temporalmente temporanea
  temporaneamente temporanei temporaneo temporisation temporizador temporária temporário temporários
  temporäre temporären temporärer temporäres tempos temps ten tendrá tener tenga tengan tenha tenido
  tenir tenminste tenta tentando tentar tentata tentativa tentativas tentative tentatives tentativi
  tentativo tentato tente tenter tenterà tenté tenzij ter teraz terme termina terminación terminada
  terminado terminados terminaison terminal terminala terminalausgabe terminale terminaleingabe
  terminalem terminali terminalinvoer terminals terminalu terminaluitvoer terminando terminar
  terminare terminará terminata terminati terminato terminatore terminaux terminação termine
  terminer terminiert terminierte terminou terminé terminée terminés terminó termo terug
  teruggevallen terugkeren terugspoelen terugverwijzing terugzetten terwijl terá test testar teste
  testen tester testes testigo testo tests testu testy teve teveel text textdateien texte texto
  textos też threads thuismap tiefe tiempo tiempos tiene tienen tijd tijdelijk tijdelijke tijden
  tijdens tijdslimiet tijdsoverschrijding tijdsstempel tijdsstempels tijdstempel tijdstip
  tijdswaarde tijdzone time tinha tio tipi tipo tipologia tipos tippen tiret titel titolo titre
  tiver tle to toca tocar toch toda todas todavía todo todos toe toegang toegangsrechten
  toegankelijk toegekend toegelaten toegepast toegestaan toegestane toegevoegd toegevoegde
  toegewezen toekennen toekomst toepassen toepassing toepassingen toestaan toestaat toestand
  toestemming toets toetsen toevoegen toewijzen toewijzing toewijzingen tokens tokenu tomar tonen
  toont topo topologii torna tornar tornare tornará tot totaal total totale totales totali
  totalmente touche touches toujours tour tourner tous tout toute toutes tra trabajo trabajos
  trabalho trabalhos traccia traceer traducción traduce traducido traducir traduction traduit traduz
  traduzione traduzir train traite traitement traiter traité traitées trakcie traktowanie traktowany
  tramite tranche tranne transacción transakcji transaktion transazione transação transcurrido
  transferencia transferido transfert transferu transferência transformación transformar transformer
  transición transmettre transmis transmise transmission transmissão transporte tras trascorso
  trasferimento trasformazione trasporto trasy trat trata tratadas tratado tratados tratamento
  tratar trate traten tratta trattino trava travada travado travail travamento travar travers través
  traço treffer treffers treiber trennen trenner trennung trennzeichen tres treści treść triggers
  tritt triés troca trocar trois troisième tronca troncamento troncare troncato troncature tronquer
  tronqué tronquée tronqués trop troppe troppi troppo trotzdem trou trous trousseau trouve trouver
  trouvé trouvée trouvées trouvés trova trovare trovata trovate trovati trovato trozo trozos
  truncada truncado truncando truncar trwa trwania trwałe trwałej tryb trybem trybie trybu tryby
  trybów trzeba trzech trzeci trzy tráfego tráfico trás très três tt tty tu tube tubería tuberías
  tubes tudo tuer tun tupel tuplas tussen tut tutaj tuttavia tutte tutti tutto tué twardego twee
  tweede tworzenia tworzenie tworzeniu tworzone tworzonego tworzony tworzy tworzyć twórcy ty tych
  tygodnia tylko tylu tym tymczasowe tymczasowego tymczasowy tymczasowych tymczasowym tymi typ type
  typem typen types typie typs typu typy typów tył tzn tâche tâches téléchargement télécharger
  término têm tête têtes título tą tę tła tło tłumaczenia u uaktualniania uaktualnienie uaktualnić
  ubicaciones ubicación ucciso uchwyt uchwytu uciąć ucięcie uczynienie uczynić udało uguale uhr
  uhrzeit uid uit uitbreiden uitgebreid uitgebreide uitgelijnd uitgelijnde uitgepakt uitgepakte
  uitgeschakeld uitgesloten uitgevoerd uitgevoerde uitgezet uitpakken uitschakelen uitsluiting
  uitvoer uitvoerbaar uitvoerbestand uitvoerbestanden uitvoeren uitvoerfout uitvoering uitvoerregel
  uitvoertoestand uitwerpen uitzetten ujemna ujemne ujemny ukończono ukośnik ukośnika ukośnikiem
  ukośników ukrycie ukryte ulteriori ultima ultimi ultimo ultérieure ultérieures um uma umbenannt
  umbenennen umbenennung umfang umgangen umgebung umgebungs umgebungsvariable umgebungsvariablen
  umgehen umgekehrte umgeleitet umgeschaltet umgewandelt umieszczane umieszczenie umieścić umkehren
  umleiten umleitung umleitungen umożliwia umschalten umständen umwandeln umwandlung umzubenennen un
  una unabhängigen unaire unario unbegrenzt unbekannt unbekannte unbekanntem unbekannten unbekannter
  unbekanntes unbenutzbar unbenutzt unbestimmter unbrauchbar und undefiniert une unendlich
  unerfüllte unerwartet unerwartete unerwarteten unerwarteter unerwartetes ungerade ungleich
  ungültig ungültige ungültigem ungültigen ungültiger ungültiges unico unidad unidade unidades uniek
  unieke unieważnienie unikalny uniksowego unione uniquement uniques unir unire unirse unità unité
  unités universel universele univoco unión unlesbar unmittelbar unmöglich uno unpassende unsicher
  unsichere unsicheren unsicherer unsinn unten unter unterbinden unterbrechen unterbrechung
  unterbrochen unterbrochene unterdrücken unterdrückt untere unteren unterhalb unterprozess
  unterscheiden unterscheidet unterschied unterschiede unterschiedlich unterschiedliche
  unterschiedlichen unterschiedlicher unterstützen unterstützt unterstützte unterstützten
  unterstützter unterstütztes unterstützung untersuchen unterverzeichnis unterverzeichnisse untätig
  unverändert unvollständig unvollständige unvollständigen unvollständiger unvollständiges
  unzulässig unzulässige unzulässiger unzulässiges unzureichende upewnić upoważnienia uprawn
  uprawnienia uprawnień uprzednio upłynął urgente url ursache ursprüngliche ursprünglichen uruchamia
  uruchamianego uruchamiania uruchamianie uruchamiany uruchamiać uruchomienia uruchomienie
  uruchomieniem uruchomieniu uruchomiona uruchomione uruchomionego uruchomiono uruchomiony
  uruchomionych uruchomić urządzenia urządzeniach urządzeniami urządzenie urządzeniem urządzeniu
  urządzeń usa usada usadas usado usados usage usam usan usando usano usar usare usarla usarse usará
  usata usate usati usato usb uscire uscita uscito usi uso ust ustalenie ustalić ustanowić ustaw
  ustawia ustawiane ustawiania ustawianie ustawiany ustawienia ustawieniami ustawienie ustawieniem
  ustawień ustawiona ustawione ustawiono ustawiony ustawionych ustawionym ustawioną ustawić usted
  usualmente usuario usuarios usunięcia usunięcie usunięciem usunięciu usunięta usunięte usunięto
  usunięty usunąć usurpation usuwa usuwane usuwania usuwanie usuwaniu usuário usuários usuń usw
  uszkodzenia uszkodzenie uszkodzić uszkodzona uszkodzone uszkodzony usável usłudze usług usługa
  usługi usługą usługę utente utenti utile utiles utili utilice utilidad utilisable utilisant
  utilisateur utilisateurs utilisation utilise utilisent utiliser utilisera utilisez utilisé
  utilisée utilisées utilisés utilitaire utilitário utiliza utilizable utilización utilizada
  utilizadas utilizado utilizados utilizan utilizando utilizar utilizarse utilizará utilizarán
  utilização utilize utilizza utilizzabile utilizzando utilizzano utilizzare utilizzata utilizzate
  utilizzati utilizzato utilizzo utilizó utracone utracono utworzenia utworzenie utworzona utworzone
  utworzonego utworzono utworzony utworzonym utworzyć uur uw uwaga uwagę uwierzytelniające
  uwierzytelniających uwierzytelniania uwierzytelnianie uwierzytelnienia uwierzytelnienie
  uwzględniania uwzględnienie uzupełnienie uzyskanie uzyskać uzyskuje uśpienia użycia użycie użyciem
  użyciu użyj użyta użyte użytkownicy użytkownik użytkownika użytkownikiem użytkownikom
  użytkownikowi użytkowników użyto użyty użytych używa używaj używając używana używane używanego
  używanej używania używanie używaniu używany używanych używać użyć v va vaak vaciar vacía vacías
  vacío vacíos vai valable valables vale valeur valeurs valida validación validade validar
  validation validazione validação valide valider valideren valides validi validierung validità
  validité valido vallen valor valore valores valori valt valutazione van vanaf vanuit vanwege
  variabele variabelen variabile variabili variable variablen variablenname variablennamen variables
  variante varias varie varios variáveis variável vaste vastleggen vaut vazia vazias vazio vazios ve
  vea vecchi vecchia vecchie vecchio veces vecteur vedere veel veelvoud veilig veilige veille veja
  vektor veld velden velho velocidad velocidade velocidades velocità vendedor vendredi venga vengano
  vengono venir venster ventana ver veraltet veraltete veralteten veralteter veramente verander
  veranderd veranderen verandering veranderingen verandert verarbeite verarbeiten verarbeitet
  verarbeitung verbergen verbeux verbinden verbinding verbindingen verbindt verbindung verbindungen
  verbindungs verbindungsabbruch verbindungsaufbau verbindungsversuch verbleiben verbleibende
  verbleibenden verbleibt verboden verbonden verborgen verboso verboten verbreken verbroken
  verbunden verbundene verbundenen verbundener verdad verdadeira verdadeiro verdadera verdadero
  verder verdere verdwenen vereisen vereist vereiste vereisten verfolgen verfolgt verfolgung
  verfügbar verfügbare verfügbaren verfügbarer verfügbarkeit verfügung vergelijken vergelijking
  vergessen vergeten vergleich vergleichen verglichen vergrendel vergrendeld vergrendelen
  vergrendeling vergrendelingsbestand vergroten vergrößern vergrößert verhalten verhindern
  verhindert verhogen verifica verificación verificado verificando verificar verificare verificati
  verificatie verificato verificação verificações verifikation verifique verifizieren verifiziert
  verifiëren verkeerd verkeerde verkettet verkleinen verkleinern verknüpfen verknüpft verknüpfung
  verknüpfungen verkrijgen verkürzt verlangen verlangt verlassen verlaten verletzt verloopt verlopen
  verloren vermeiden vermeld vermelde vermelding vermijden vermoedelijk vermutlich vernichtet
  vernietigd vernietigen veroorzaakt veroorzaken verouderd verouderde verplaatsen verplaatsing
  verplaatst verplicht verplichte verranno verrou verrouillage verrouiller verrouillé verrous verrà
  vers versand versatz verschachtelte verschieben verschieden verschiedene verschiedenen
  verschiedenes verschil verschillen verschillend verschillende verschilt verschlüsseln
  verschlüsselt verschlüsselte verschlüsselten verschlüsselter verschlüsseltes verschlüsselung
  verschlüsselungs verschlüsselungsmethode verschmelzen verschoben verschwunden versehen versetzen
  versetzt versie versienummer versies version versione versionen versiones versioni versions
  versionsinformation versionsinformationen versionsnummer versión versleuteld versleutelde
  versleutelen versleuteling verso verspreiden verstecken versteckt verstreken verstrekt
  verstrichene versturen versuch versuche versuchen versucht versuchte versão versões verticale
  vertikaler vertrauenswürdig vertrauenswürdige vertrouwd verursachen verursacht vervang vervangen
  vervangende vervanging verwacht verwachte verwachtte verwaisten verwalten verwaltet verwaltung
  verweigert verweis verweise verweisen verweist verwende verwenden verwendende verwendenden
  verwendender verwendet verwendete verwendeten verwendeter verwendung verwerfen verwerken
  verwerking verwerkt verwerkte verwerpen verwezen verwijder verwijderbaar verwijderbare verwijderd
  verwijderde verwijderen verwijdering verwijdert verwijst verwijzen verwijzing verwijzingen
  verworfen verworpen verz verzamelen verzameling verzeichnis verzeichniseintrag verzeichnisnamen
  verzeichnispfad verzeichnisse verzeichnissen verzeichnisses verzenden verzoek verzoeken verzonden
  verzögerung verändern verändert veröffentlichung vetor vetores vettore veuillez vez vezes via
  vicino vidage vidange vide vider vides vie viel viele vielfaches vielleicht viene vient vier vieux
  vigilar vincula vinculación vinculado vincular vinculação vinden vindo vingerafdruk virgola
  virgole virgolette virgule virgules virtuais virtual virtuale virtuales virtuali virtueel virtuel
  virtuele virtuell virtuelle virtuellen virtueller virtuelles virtuels visibile vista visualizar
  visualização visualizza visualizzare visualizzate visualizzazione visão visível vitesse vitesses
  vivo vlag vlaggen vm voce voci você voeg voegen voegt voer voeren voert voir vol volcado volcados
  volcar voldoen voldoende voldoet volgen volgende volgens volgorde volgt voll volle volledig
  volledige voller vollständig vollständige vollständigen vollständiger vollständiges voltar volte
  voltooid volume volumen volumes volumi volver volverse volverá volúmenes vom von vont voor
  voorafgaande voorafgegaan voorbeeld voorbereiden voorbij voordat voorgestelde voorkeur voorkomen
  voorkomt voorrang voortgang voortijdig voorvoegsel voorwaardelijke voorzichtig voorzien vor vorab
  vorangestellt voranstellen vorbereiten vorbereitet vordergrund voreingestellte voreinstellung
  vorgabe vorgaben vorgabewert vorgabewerte vorgang vorgegebene vorgegebenen vorgenommen
  vorgeschlagene vorgesehen vorhanden vorhandene vorhandenen vorhandenes vorher vorhergehende
  vorhergehenden vorhergehender vorherige vorherigen vorheriger vorige vorkommen vorm vormen
  vornehmen vorrang vorsicht vorspann vorwärts vorzeichen vorzeichenlose vorzeitig vorzeitiges
  vorübergehend votre voulez vouliez vouloir vous voyez vraag vragen vrai vraie vraiment vreemd
  vreemde vrij vrijdag vrije vrijelijk vrijgegeven vrijgeven vue vuelca vuelta vuelto vuelva vuelve
  vues vullen vuole vuota vuote vuoti vuoto válida válidas válido válidos várias vários véanse véase
  vérification vérifications vérifie vérifier vérifiez vérifié vérifiée véritable vía vínculo
  vínculos vírgula vírgulas vóór w waar waarbij waarde waarden waarin waarmee waarnaar waarop
  waarschijnlijk waarschuwing waarschuwingen waarvan wacht wachten wachtrij wachttijd wachtwoord
  wachtwoorden wachtwoordwijziging wadliwe wadliwy wadliwych wagenrücklauf wahl wahr wahrscheinlich
  wann wanneer want war waren wariantu warnen warnung warnungen warte warten warteschlange wartet
  wartezeit wartości wartością wartość wartungsarbeiten warunek warunki warunkowej warunku was wat
  ważny wbudowane wciąż wcześniej wczytania wczytanie wczytano wczytać wczytuje wczytywania we web
  webpagina wechsel wechseln wechselt wecker weder według weer weergegeven weergeven wees weet weg
  wegen wegens weggelassen weggelaten weglassen wegschrijven weiche weigeren weigert weil weinig
  weise weisen weist weit weiter weitere weiteren weiterer weiteres weitergeben weiterhin
  weiterleiten weiterleitung weiterleitungs wej wejścia wejście wejściem wejściowa wejściowe
  wejściowego wejściowej wejściowy wejściowych wejściu wekker wektora wel welche welcher welches
  welk welke welkom welt wenden wenig wenige weniger wenn wer werd werden werk werkelijk werkelijke
  werken werkmap werkt werkzeug werkzeuge wersja wersjami wersje wersji wersją wersję wert werte
  werten wertes werts weryfikacja weryfikacji wet wewnątrz wewnętrzna wewnętrzne wewnętrznego
  wewnętrzny wewnętrznych wg wiadomo wiadomości wichtig widerspricht widersprüchliche widoczne
  widocznego widoku widziany wie wieder wiederhergestellt wiederherstellen wiederherstellung
  wiederherzustellen wiederholen wiederholt wiederholung wiederverwendet wiele wielkich wielkie
  wielkimi wielkości wielkość wielokrotnie wielokrotnością wielokrotność wieloma wielu wiens wiersz
  wiersza wierszu wierszy wijst wijze wijzen wijzigen wijziging wijzigingen wijzigingstijd wijzigt
  wil willekeurige willen willkommen wilt wir wird wirklich wirkt wirkung wirkungslos wirtualne
  wirtualnego wirtualnej wirtualny wirtualnych wissen witaj witruimte więc więcej większa większe
  większej większy większych większym wkompilowana wo wobei woche wochen wodurch wollen wollten
  wolne wolnego wolnej wolny wolnych wolnym wolumen wolumenu wolumin woluminu woord worden wordt
  wort wpis wpisanie wpisać wpisem wpisie wpisu wpisy wpisów wprost wprowadzania wprowadzić
  wprowadzone wpływa wraz wskazuje wskaźnik wskaźnika wsp współczynnik współdzielone współdzielonego
  współdzielonej współdzielony współdzielonych wstawienie wstecz wstecznej wstrzymane wstrzymania
  wstrzymanie wstrzymać wstępnie wszystkich wszystkie wszystko wtedy wtyczek wtyczka wurde wurden
  wurzel wurzelverzeichnis wurzelverzeichnisses wy wybiera wybierz wyboru wybrana wybranego wybranie
  wybrano wybrany wybranych wybrać wybór wychodzi wyczerpana wyczyszczenie wyczyszczony wyczyścić
  wydaje wydajności wydanie wyeksportować wygasł wygasło wygenerowane wygenerowanie wygenerowano
  wygenerowany wygląda wyj wyjaśnianie wyjścia wyjście wyjściem wyjściowe wyjściowego wyjściowej
  wyjściowy wyjściowych wyjściowym wyjściu wykluczają wykluczenie wykluczony wykonane wykonania
  wykonanie wykonaniem wykonano wykonać wykonuje wykonywalny wykonywalnym wykonywana wykonywane
  wykonywania wykonywanie wykonywanych wykonywać wykorzystania wykorzystuje wykrycia wykrycie
  wykryto wykrywa wykrywania wykrywanie wykryć wyliczanie wymaga wymagają wymagana wymagane
  wymaganego wymaganej wymagany wymaganych wymagań wymiany wymienione wymienionych wymusić wymusza
  wymuszania wymuszenia wymuszenie wymuszone wynik wyniki wyniku wyników wynosi wynosić wypadku
  wypełnienie wypisane wypisania wypisanie wypisaniem wypisać wypisuje wypisywania wypisywanie
  wypisywaniu wypisywanych wyprzedzeniem wyr wyrażenia wyrażenie wyrażeniem wyrażeniu wyrażeń
  wyrównane wyrównania wyrównanie wyrównany wysokości wystarczającej wystarczająco wystąpienia
  wystąpienie wystąpić wystąpił wystąpiły występować występuje wysunięcie wysyła wysyłania wysyłanie
  wysyłać wyszukania wyszukanie wyszukać wyszukiwania wyszukiwanie wyszukuje wysłania wysłanie
  wysłany wysłać wywołane wywołania wywołanie wywołaniem wywołaniu wywołano wywołany wywołać wywołań
  wywołuje wywoływania wywoływanie wyzerowane wyzwalacz wyzwalacza wyzwalacze wyłącza wyłączania
  wyłączanie wyłączenia wyłączenie wyłącznie wyłączona wyłączone wyłączony wyłączyć wyświetla
  wyświetlane wyświetlania wyświetlanie wyświetlany wyświetlenia wyświetlenie wyświetli wyświetlić
  wzajemnie względem względna względny względu wznawia wznowienia wznowienie wznowić wzorca wzorce
  wzorcem wzorców wzorzec wählen wählt während wären wörter wörterbuch würde würden wątku wątków
  węzeł węzła węzłach węzłem węzły węzłów węźle własne własnego własności właściciel właściciela
  właścicielem właścicieli właściwego właściwie właściwości właściwość właśnie włącza włączania
  włączanie włączenia włączenie włącznie włączona włączone włączono włączony włączonych włączoną
  włączyć y ya z za zabezpieczenia zabezpieczeń zabezpieczone zabezpieczony zabicie zabito zabić
  zablokowane zablokowanie zablokowany zablokować zabronione zabroniony zachowania zachowanie
  zachować zachowuje zachęty zaczyna zaczynające zaczynających zaczynać zadania zadaniach zadanie
  zadań zahl zahlen zaimplementowana zaimplementowane zaimplementowany zaimportować zainicjowanie
  zainicjować zainstalowana zainstalowane zainstalowanej zainstalowania zainstalowanie zainstalowany
  zainstalowanych zainstalować zajęta zajęte zajęty zakodowany zakończ zakończenia zakończenie
  zakończeniem zakończeniu zakończona zakończone zakończono zakończony zakończyć zakończył
  zakończyło zakres zakresem zakresie zakresu zakresy zakresów zaktualizowane zaktualizowanie
  zaktualizować zakłada zal zalecane zalecany zależnie zależności zależnościami zależy zalogowania
  zalogowanie zalogowany zalogować zamiana zamiast zamknięcia zamknięcie zamknięte zamknięty zamknąć
  zamknął zamontowane zamontowanego zamontowanie zamontowano zamontowany zamontowanych zamontowanym
  zamontować zamykającego zamykania zamykanie zamykaniu zanim zapasowa zapasowe zapasowego zapasowej
  zapasowy zapasowych zapasową zapewnienia zapis zapisana zapisane zapisania zapisanie zapisaniu
  zapisano zapisany zapisanych zapisać zapisem zapisie zapisu zapisuje zapisy zapisywalny zapisywane
  zapisywania zapisywanie zapisywany zapisów zapoznać zapytania zapytanie zapytań zarejestrować
  zarezerwowana zarezerwowane zarodek zarodka zarządzane zarządzania zarządzanie zarządzać zarówno
  zasady zasilania zasobu zasoby zasobów zastosowania zastosowanie zastąpienia zastąpienie
  zastąpione zastąpiony zastąpić zastępowania zastępowanie zastępuje zaszyfrowana zaszyfrowane
  zaszyfrowany zasób zatrzymane zatrzymania zatrzymanie zatrzymano zatrzymany zatrzymać zatrzymuje
  zaufania zauważyć zawartości zawartością zawartość zawiera zawierają zawierające zawierającego
  zawierającej zawierający zawierających zawierać zawiódł zawsze zaznaczony załadowanie załadować
  zażądano zbadania zbadać zbioru zbiór zbudowany zbyt zdalnego zdalny zdalnych zdalnym zdarzenia
  zdarzenie zdarzeń zdarzyć zdefiniowana zdefiniowanego zdefiniowano zdefiniowany ze zeer zegara
  zeggen zeichen zeichenfolge zeichenkette zeichenketten zeichenklasse zeichenklassen
  zeichenorientierte zeichenorientiertes zeichens zeichensatz zeige zeigen zeiger zeigt zeile zeilen
  zeilenanzahl zeilenende zeilenlänge zeilennummer zeilenumbruch zeilenumbrüche zeilenvorschub
  zeilenvorschübe zeit zeitablauf zeitbegrenzung zeitbeschränkung zeiten zeitformat zeitintervall
  zeitlimit zeitpunkt zeitspanne zeitstempel zeitzone zeitüberschreitung zeitüberschreitungswert
  zeker zelf zelfde zelfs zenden zerami zerem zeri zero zerowa zerowanie zerowej zerowy zerowym
  zerową zerstören zerstört zertifikat zertifikate zertifikats zestaw zestawu zestawy zestawów zet
  zetten zewnętrznego zewnętrzny zezwala zezwolenie zgadza zgadzają zgadzać zgodna zgodne zgodnego
  zgodnie zgodności zgodny zgodnych zgłasza zgłosić zich zichtbaar zichzelf zie ziehen ziel
  zieladresse zieldatei ziele zielen zielpfad ziels zielverzeichnis zien ziet ziffer ziffern
  zignorowana zignorowane zignorowanie zignorowano zignorowany zignorować zij zijn zinloos zirkuläre
  zit zitten zliczania zlokalizować zmian zmiana zmianach zmianami zmianie zmiany zmianę zmienia
  zmieniają zmieniane zmieniania zmienianie zmieniać zmieniona zmienione zmieniono zmieniony zmienić
  zmienił zmienna zmienne zmiennej zmiennoprzecinkowych zmiennych zmienną zmieścić zmniejszyć
  zmodyfikowana zmodyfikowane zmodyfikowano zmodyfikowany zmodyfikować znaczenia znaczenie znacznik
  znacznika znaczniki znaczniku znaczników znajdować znajduje znajdują znak znakami znaki znakiem
  znakowe znakowego znakowych znakowym znaku znaków znalezienia znaleziona znalezione znaleziono
  znaleziony znaleźć znana znane znanego znanej znanych znaną zniszczyć zo zoals zobacz zobaczyć
  zodat zodra zoek zoeken zoekopdracht zoekpad zoekt zojuist zonas zondag zonder zone zones zorg
  zostanie zostaną zostać został została zostało zostały zou zouden zover zowel zrestartować
  zrobione zrobić zrzucić zrzut zrzutu zsynchronizować zu zueinander zuerst zufallsdaten
  zufallszahlengenerator zufällig zufällige zufälligen zugang zugegriffen zugehörige zugehörigen
  zugelassen zugeordnet zugeordnete zugeteilt zugewiesen zugewiesene zugewiesenen zugleich zugreifen
  zugriff zugriffs zugriffsmodus zugriffsrechte zugriffszeit zukunft zukünftige zulassen zuletzt
  zullen zulässig zulässige zulässigen zulässt zum zunächst zuordnung zuordnungen zur zurück
  zurückgeben zurückgegeben zurückgesetzt zurückgewiesen zurückkehren zurücksetzen zurückzukehren
  zusammen zusammenfassung zusammenfügen zusammengeführt zusammengesetzt zusammenhang
  zusammenhängende zustand zustands zusätzlich zusätzliche zusätzlichen zusätzlicher zusätzliches
  zuvor zuweisen zuweisung zuweisungen zwak zwei zweimal zweite zweiten zweiter zweites zweryfikować
  zwingend zwischen zwischenspeicher zwischenspeichern zwischenspeichers związanego związanych
  zwiększenie zwiększyć zwolnienie zwraca zwracany zwrotnego zwrócenie zwrócił zwróciła zwróciło
  zwykle zwykłe zwykłego zwykły zwykłych zwykłym zyklus zählen zähler zählers zählt zählung zéro
  zéros zócalo zła złe zły złym à às árbol árboles área áreas árvore âge ähnlich ähnliche älter
  ältere älteste ändern ändert änderung änderungen änderungs änderungszeit änderungszeiten
  äquivalent è é échange échap échappement échapper échec échecs échelle écho échoue échouer
  échouera échoué échouée écoulé écoute écouter écran écrase écrasement écraser écrasera écrasé
  écrasés écrire écrit écrite écrites écrits écriture écritures éditer éditeur édition égal égale
  également égalité éjecter éjection él élevé élevée éliminer élément éléments émet émettre émis
  énergie énumération época épuisée équivalent équivalente ésima ésimo éste établie établir
  établissement étaient était étant étape état états éteint étendre étendu étendue étendues étendus
  étiquetage étiquette étiquettes étiqueté étrangère été évaluation évaluer éventuellement éviter
  événement événements éxito één êtes être ímpar índice índices ó órdenes ósemkowa ósemkowo
  ósemkowych ów öffentliche öffentlichen öffentlicher öffnen öffnende öffnet última últimas último
  única únicamente únicas único únicos útil über überein übereinstimmen übereinstimmt
  übereinstimmung übergangen übergeben übergeordnete übergeordneten übergeordnetes überlappen
  überlappt überlauf überlaufen übernehmen überprüfen überprüft überprüfung überschreiben
  überschreibt überschreiten überschreitet überschrieben überschritten übersetzen übersetzt
  übersicht überspringe überspringen überspringt übersprungen übersteigen übersteigt übertragen
  übertragung überwachen überwacht überwachung üblicherweise übrig łańcuch łańcucha łańcuchem
  łańcuchu łańcuchy łańcuchów łącza łącze łączenia łączenie łącznie łączności łączone łączy łączyć
  ścieżce ścieżek ścieżka ścieżki ścieżką ścieżkę ślad śledzenia śledzenie śmieci środowiska
  środowisko środowiskowa środowiskowe środowiskowej środowiskowych źle źródeł źródle źródła źródło
  źródłowe źródłowego źródłowy źródłowych żaden żadna żadne żadnego żadnej żadnych że żeby życia
  żądana żądane żądanego żądanej żądania żądanie żądano żądany żądań а абсолютные абсолютный
  абсолютным аварийно аварийное аварийный автоматически автоматический автоматическим
  автоматического автоматическое автономном автономный авторизации агент административный
  администратора администратором администратору адрес адреса адресам адресе адресов адресом адресу
  активации активация активен активирован активировать активно активного активное активном
  активности активные активный активным активными активных алгоритм алгоритма альтернативное
  альтернативный анализ анализа анализатор аналогично аппаратные аргумент аргумента аргументами
  аргументе аргументов аргументом аргументы архив архива архивами архиве архивов архивом архиву
  архивы архитектура архитектуре архитектурой архитектуру архитектуры асинхронного атрибут атрибута
  атрибутов атрибуты аудита аут аута аутентификации аутентификацию аутентификация ах б баз база базе
  базового базовое базовом базовую базовый базой базу базы байт байта байтах байтов байтовое
  байтовых байтом байты без безопасно безопасности безопасность безопасным бесконечность бесполезна
  библиотека библиотеке библиотеки библиотеку бинарный бит бита битного битный битным битов битовой
  биты блок блока блоках блоке блоки блокирование блокировать блокировка блокировке блокировки
  блокировкой блокировку блокировок блоков блочного блочное блочный блочным блочных более большая
  больше большего большие больших большого большое большой будет будут будущего будущем букв
  буквально буквы буфер буфера буфере буферы бы был была были было быть в важно вам вами вариант
  варианта варианты вас ваш ваше вашего вашей вашу введите ввести ввод ввода вводе вводом ведения
  вектор велик велика велико вернул вернула вернуть вернуться вероятно версии версий версию версия
  версиями версиях верхнего верхнем верхнему верхний верхняя вес весь взаимно взаимоисключающими вид
  вида виде виду виртуального виртуальной виртуальные виртуальный виртуальных вкл включаемых
  включает включается включать включая включен включена включение включении включения включено
  включены включите включительно включить включён включённого включённые включённым включённых
  владелец владельца владельцев владельцем влияет вложенности вложенные вложенный вложенных вместе
  вместо вне внешнего внешней внешние внешний вниз внимание внутренней внутренние внутренний
  внутренних внутренняя внутри во возврат возврата возвращает возможен возможна возможно возможное
  возможностей возможности возможность возможны возможные возможных возникла возникли возобновить
  возобновление возобновления войти воскресенье восстановить восстановлен восстановление
  восстановлении восстановления восьмеричное восьмеричный временем времени временная временно
  временного временной временному временную временные временный временными временных время вручную
  все всегда всего всей всем всеми всех вследствие вспомогательную вставить вставьте встраивание
  встречается встроенного встроенные встроенный всю вся всё второй вход входа входе входит входная
  входного входное входной входные входных входящих вхождение вы выберите выбирает выбирается выбор
  выбора выбором выбран выбрана выбранная выбранного выбранные выбранный выбранных выбрать вывести
  вывод вывода выводе выводимой выводимых выводит выводится выводить выводом выводятся выгрузить
  выдавать выдаёт выдаётся выделении выделения выделенного выделенный выделено выделить вызвана
  вызвано вызвать вызов вызова вызове вызовов вызовы вызывает вызывать выйти выкл выключен выключена
  выключение выключения выключить выполнен выполнена выполнение выполнением выполнении выполнения
  выполнено выполнены выполните выполнить выполняемых выполняет выполняется выполнять выполняться
  выполняются выпуске выравнивание выравнивания выражение выражением выражении выражений выражения
  выровнен высокий выход выхода выходе выходит выходного выходной выходные выходным выходных
  вычисления вычислить выше гб где генерации генерировать генерирует гиб гипервизор главная главного
  главное глобального глобальную глубина год года готов готовности готово граница границе границы
  групп группа группах группе группой группу группы д да даже далее дамп дампа данная данного данное
  данной данном данные данный данным данными данных дата дату даты даёт два дважды две двоеточие
  двоичные двоичный двоичным двоичных двойная двумя двусмысленный двух деактивировать действие
  действием действий действительно действительный действия действует действующего делает делать
  деление день дерева дерево дескриптор дескриптора дескрипторов дефис дефиса диапазон диапазона
  диапазоне диапазонов диапазоны динамическая динамически динамический динамического динамической
  директива диск диска диске дискета дискеты дискового дисковое длина длине длинная длиннее длинное
  длинные длинный длинным длинных длиной длину длины длительность для дней дня до добавить добавлен
  добавление добавлении добавления добавлено добавлены добавляет добавляется добавлять добавляя
  добавьте добро доверенные доверенным доверенных доверия дожидаясь документ документации долго
  должен должна должно должны домашнего домашний домашняя домен домена доменами домене доменов
  доменом домену домены дополнение дополнительная дополнительно дополнительной дополнительную
  дополнительные дополнительный дополнительными дополнительных допускается допускаются допустимого
  допустимое допустимой допустимы допустимые допустимый допустимым допустимыми допустимых достаточно
  достигнут достигнуто достижении достижения доступ доступа доступе доступен доступна доступно
  доступной доступны доступные доступный доступных доступом дочернего дочерний дочерним дочерних
  драйвер драйвера друг друга другая другие другим другими других другого другое другой другом
  другому другую дублируется е его единица единицах единицы единственное единственный ее ей ему если
  есть еще ещё её ждать же желаемого желаемое жесткие жизни журнал журнала журнале журналирования
  журналов жёсткие жёсткую за заблокирован заблокирована заблокировать завершает завершать
  завершающий завершена завершение завершения завершено завершил завершилась завершилось завершился
  завершится завершить завершён зависимостей зависимости зависимостями зависит зависят заголовка
  заголовке заголовки заголовков заголовок загружаемых загружается загружен загружены загрузить
  загрузка загрузке загрузки загрузкой загрузку загрузочного загрузочный загрузчик загрузчика
  задаваемые задавать задаваться задайте задан задана задание задании заданий задания заданного
  заданное заданной заданном заданную заданный заданным заданных задано заданы задать задачи задачу
  задаёт задаётся задействован задействовать задержек задержка задержки задержку заканчивается
  заканчиваться закончить закрывается закрывающего закрывающей закрыт закрытии закрытия закрыто
  закрытого закрытые закрыть замена заменено заменить замену замены заменяет заменяется заменять
  заметьте замечание заново занят занята занято запасной записан записана записано записать записей
  записи записывать запись записью заполнена заполнение заполнения заполнить запрашиваемый
  запрашивает запрашивается запрашивать запрет запретить запрещает запрещен запрещена запрещено
  запрещены запрещён запрос запроса запросе запросить запросов запросы запрошен запрошена
  запрошенная запрошенного запрошенное запрошенные запрошенный запрошено запрошены запуск запуска
  запускает запускается запускать запускаться запуске запустите запустить запущен запущена запущено
  запятой запятую запятыми заранее зарегистрирован зарегистрирована зарегистрировать зарезервирован
  зарезервированный зарезервировано затем зафиксированы зафиксировать зацикливание зашифрованные
  зашифровать защиту защиты защищённый звуковой здесь зеркала знак знака знаки знаков знаком
  значение значением значении значений значению значения значениями зона зоне зону зоны и
  игнорирование игнорирования игнорировать игнорирует игнорируется игнорируются ид идентификатор
  идентификатора идентификаторов идентификатором идентификатору идентификаторы идентификации
  идентифицировать идти идёт иерархии из избегать избежать известные известным известных извлечение
  извлечения извлечь изменен изменена изменение изменении изменений изменения изменено изменены
  изменился изменит измените изменить изменяет изменяется изменять изменён измерения изначальный
  изоляции или им имеет имеется имен имена именам именами именах именем имени именно именованный
  иметь имеют имеются имеющееся имеющихся имея импорт импорта импортировать имя имён иначе индекс
  индекса индексные индексом индексу индикатор инициализации инициализация инициализирован
  инициализировано инициализировать инициировать инструкции инструкция интерактивного интерактивном
  интерактивный интервал интерпретатор интерпретируется интерфейс интерфейса интерфейсе интерфейсов
  интерфейсы информацией информации информационные информационный информацию информация искать
  исключают исключаются исключение исключением исключения исключён исполняемый исполняемым
  использован использована использование использованием использовании использованию использования
  использованный использованных использовано использованы использовать использоваться используемая
  используемого используемое используемой используемые используемый используемых использует
  используется используйте используют используются использующие использующих используя испорченный
  исправить исправление исправления исправьте истек истекает истекло истечении истечения источник
  источника источники источников истёк исходного исходной исходном исходную исходные исходный
  исходным исходных исчез исчерпана итерации итераций их ищите к кавычек кавычках кавычки кадров
  каждого каждой каждом каждому каждую каждые каждый каждым кажется как какие каким какой канал
  канала канале каналов каналы канонизировать каретки карт карта карте карту карты кат каталог
  каталога каталогам каталогах каталоге каталоги каталогов каталогом каталогу качестве кб киб
  килобайт клавиатуры клавиш клавишу класс класса классе классов классом классы клиент клиента
  клиенте клиентов клиентом клонирование ключ ключа ключе ключевое ключей ключи ключом ключу ко
  когда код кода коде кодирования кодировка кодировке кодировку кодом коды количества количество
  количеству команд команда командам командах команде командная командного командной командную
  командный командой команду команды комбинации комбинацию комбинация комментарий компиляции
  компиляция компонент компонента компонентов компьютер компьютера конец конечная конечного конечное
  конечной конечные конечный конкретного конкретную консоль конструкции конструкция контейнер
  контейнера контекст контекста контексте контекстом контролировать контроль контрольная контрольной
  контрольную контрольные контрольными контрольных контроля конфигурацией конфигурации конфигурацию
  конфигурация конфликт конфликтует конфликтующие конфликты конца конце концом копии копий
  копирование копировании копирования копировать копирует копию копия корень корневого корневой
  корнем короткий коротких короткое корректно корректный косая косой которая которого которое
  которой котором которому которую которые который которым которыми которых крайней кратен краткий
  кроме кто куда кэш кэша кэше кэшированные лежит лексем лексема ли либо лимит линии линия лицензия
  лишние лишний лишь ловушка логически логический логических логического логическое ложно локали
  локаль локально локального локальное локальной локальном локальному локальную локальные локальный
  локальных локалью лучше любого любое любой любом любую любые любым м макс максимальная максимально
  максимального максимальное максимальной максимальную максимальный максимум максимума мал мало
  маркер маркера маркером маршрут маршрута маршрутов маска маски маску массив массива массиве
  массивов массивы мастер машины мб между менеджер менее меньше меню меняет менять меняться мере
  места местами месте местное место месяц месяца метаданные метаданных метка метке метки меткой
  метку метод метода методов методы меток механизм ми миб миллисекундах мин минимальная минимальное
  минимальную минимальный минимум минус минут минуты мм много множество множитель мог могут модели
  модификаторов модификации модуле модулей модулем модули модуль модулю модуля может можете можно
  момент момента монитора монтирование монтирования мс мусор мы н на наберите наблюдение набор
  набора нагрузка над надо нажмите назад название названием названий названия назначен назначение
  назначением назначении назначения назначить найден найдена найдено найдены найти наличие наличии
  наличия напечатать напр направления например напрямую настоящее настоящий настраивается настроек
  настроен настроена настроенного настроенные настроенных настроено настроены настроить настройка
  настройками настройках настройке настройки настройку настройте находится находиться находятся
  начала начале начало началом началу начальная начального начальное начальной начальные начальный
  начать начинается начинать начинаться начинаются начинающиеся начиная не небезопасно небезопасный
  неблокирующий неверен неверна неверная неверно неверное неверные неверный неверным невозможен
  невозможна невозможно него недействителен недействительна недействительной недействительным недели
  недопустим недопустимая недопустимо недопустимое недопустимую недопустимы недопустимые
  недопустимый недостаточно недоступен недоступна недоступно недоступны недоступные незавершённая
  незакрытая неизвестен неизвестна неизвестная неизвестно неизвестного неизвестное неизвестной
  неизвестную неизвестные неизвестный неизвестным неиспользуемые неиспользуемый ней некорректен
  некорректная некорректно некорректного некорректное некорректные некорректный некоторые некоторыми
  некоторых нельзя немедленно ненулевое ненулевой необходим необходима необходимая необходимо
  необходимости необязательные необязательный необязательным неоднозначное неоднозначный неожиданная
  неожиданно неожиданное неожиданные неожиданный непарная непарные неподдерживаемая неподдерживаемое
  неподдерживаемую неподдерживаемые неподдерживаемый неподходящий неполная неполное неполные
  неполный непосредственно неправильная неправильно неправильное неправильном неправильные
  неправильный неправильным неправильными непредвиденная непредвиденный непрерывные непустой
  нераспознанная нераспознанное нераспознанный нескольким несколькими нескольких несколько несмотря
  несовместим несовместима несовместимая несовместимо несовместимы несовместимые несовпадение
  несоответствие несуществующее несуществующий нет неудачей неудачно неудачного неудачных нехватка
  нечего нечётное неявных неё ни ниже нижнем нижний нижняя никаких никогда них ничего но новая новее
  нового новое новой новом новую новые новый новым новых ноль номер номера номеров номером номеру
  носитель носителя нужен нужна нужно нужной нужны нужных нулевого нулевое нулевой нулевые нулевым
  нулем нули нулю нуля нулями нулём нумеруются нём о об оба обеспечение обеспечения области область
  обмен обмена обнаружен обнаружена обнаружение обнаружении обнаружения обнаружено обнаружены
  обнаружить обновить обновление обновлении обновлений обновления обновлено обновлять обновлён обо
  обозначает обозначение обозначения оболочка оболочки оболочку оборудования обрабатывает
  обрабатывается обрабатывать обрабатываются обработан обработано обработать обработка обработке
  обработки обработку обработчик обработчика обработчики образ образа образец образов образом образы
  обратите обратитесь обратная обратно обратного обратной обратную обратный обратных обращаться
  обращение обращении обрезать обрыв обслуживания общая общего общее общей общие общий общим общих
  объединение объединения объединить объединять объект объекта объекте объектов объектом объекту
  объекты объем объявить объявлен объявления объём обычно обычного обычные обычный обычным обычных
  обязательно обязательны обязательные обязательный обязательным обязательными ов ограничение
  ограничением ограничений ограничения ограничениями ограничено ограничить один одинаковое
  одинаковым одиночный одна однако одним одно одновременно одного одной одном одному одну ожидаемого
  ожидаемый ожидает ожидается ожидалась ожидалось ожидался ожидание ожидании ожидания ожидать
  означает означать ок оканчивается окно окончания окружение окружения ом он она они оно опасно
  операнд оператор оператора оператором операторы операцией операции операций операционной операцию
  операция описание описаний описания описанные описатель описывается опрашивать определен
  определена определение определением определении определения определениями определенный определено
  определены определить определяет определяется определять определяют определяющий определён
  определённого определённую определённые определённый определённым определённых опрос опроса
  опросом опции ос освободить освобождения основе основная основного основное основной основном
  основную основные основных оставаться оставить оставлен оставлены оставлять оставшиеся остались
  осталось остальные остальных останавливать останов останова остановить остановиться остановка
  остановки остановлен остановлена остановлено остаток остаётся от отбрасывается отбросить ответ
  ответа ответе ответы отдельной отдельные отдельный отдельных отказ отказа отказано откат
  откатиться отклонение отклонено отключает отключается отключена отключение отключении отключения
  отключено отключены отключите отключить отключён отключённых открыт открытии открытия открытого
  открытые открытый открытым открытых открыть отладка отладки отладочной отладочные отладчик
  отличается отличаться отличительный отличное отличные отмена отменено отменить отмены отменён
  отметка отметки отметку относительно относительные относительный относится относящиеся отношение
  отношения отображает отображать отображение отображения отобразить отозван отправить отправка
  отправки отправлен отправлять отрицательного отрицательное отрицательные отрицательный
  отслеживания отслеживать отсоединение отсоединения отсутствие отсутствии отсутствия отсутствовать
  отсутствует отсутствуют отсутствующие отсутствующий отформатировать оценка очень очередей очереди
  очередь очистить очистка очистки очищать очищен ошибка ошибках ошибке ошибки ошибкой ошибку ошибок
  ошибочное ошибочный пакет пакета пакетами пакетах пакете пакетов пакетом пакеты памяти память
  паника пар пара параллельно параллельной параллельных параметр параметра параметрами параметрах
  параметре параметров параметром параметру параметры паролей паролем пароли пароль парольная
  парольной паролю пароля пару пары паузы первая первичной первичную первичный первого первое первой
  первом первоначальный первую первый первым переадресации переадресацию перевести перевод перевода
  переводит перед передаваемые передан передано передать передача передачи передачу передаются
  передаётся перезагрузить перезагрузке перезагрузки перезаписать перезаписи перезаписывать
  перезапись перезаписью перезапуск перезапуска перезапускать перезапустить переименован
  переименование переименовать перейти переключение переключить перекрывает перекрываются переменная
  переменной переменную переменные переменных переместить переместиться перемещать перемещение
  перемещения переназначения перенаправить перенаправление перенаправления перенос переносится
  переопределение переопределения переопределить переопределяет переполнение переустановить переход
  перехода переходе переходим переходить переходом перечень перечисление перечислением перечисления
  перечисленные перечисленных перечислены перечислить период петлевого петлевое петли печатать
  печати питания плавающей плана планировщик планировщика платформа платформах платформе платформы
  по поведение поверх повреждена повреждён повреждённый повторите повторить повторная повторно
  повторного повторное повторный повторных повторов повторяется повторять повторяющееся
  повторяющиеся повысить под подавлять подготовить подготовка поддерживаемого поддерживаемые
  поддерживаемый поддерживаемых поддерживает поддерживается поддерживать поддерживают поддерживаются
  поддержка поддержки поддержкой поддержку подкаталог подкаталогов подкачки подкл подключаемый
  подключаться подключение подключением подключении подключений подключения подключено подключить
  подключиться подключён подключённого подлинности подобное подождать подписанный подписи подпись
  подпроцесс подпроцесса подразумевает подразумевается подробная подробнее подробного подробной
  подробности подробную подробные подробный подряд подсистеме подсистемы подсказка подстановка
  подстановки подстрока подтверждение подходит подходящего подходящее подходящей подходящие
  подходящий подходящих подчинённого подчинённое подчинённые пожаловать пожалуйста позволяет позже
  позиции позиция поиск поиска поиске пока показа показаны показать показывает показывать
  показываются поле полей полем политик политика политике политики политику полная полного полное
  полной полностью полные полный полным положение положительное положительным получатель получать
  получен получена получение получении получения полученные полученный получено получил получить
  пользователей пользователем пользователи пользователь пользовательские пользовательский
  пользовательского пользовательское пользователю пользователя пользователям пользователями поля
  полями поменять пометить пометки помечен помимо помните поможет помощи помощью понедельник понять
  попаданий попробовать попробуйте попытаться попытка попытке попытки попыткой попытку попыток
  породить порт порта портов порту порты порядка порядке порядком порядок поскольку послать после
  последнего последнее последней последнем последние последний последним последних последняя
  последовательного последовательности последовательность последовательностью последовательный
  последующие последующих поставщиков постоянная постоянного постоянное постоянной постоянную
  постоянные постоянный постоянным постоянных построении построить посылать потенциально потеряно
  потеряны поток потока потоке потоки потоков потоком потоку потомка потомки потомков потомком
  потомок похоже почты поэтому появляться пояс пояса прав права правами правил правила правилам
  правило правильно превышает превышать превышен превышено предварительно предел пределами пределах
  пределов пределы предельное предложения предназначен предоставить предоставлен предоставленный
  предоставляет предоставляется предотвратить предотвращает предполагает предполагается
  представление представления представлено представлены представляет предупреждать предупреждение
  предупреждений предупреждения предшествующего предшествующее предыдущего предыдущее предыдущей
  предыдущему предыдущий прежде преждевременное преждевременный прекратить прекращение
  преобразование преобразовании преобразования преобразовать преобразует прерван прервана прервано
  прерывает прерывание прерывания префикс префикса префиксом префиксы при приведет приведёт привести
  привилегии привилегий привод привязать привязка привязки привязку приглашение придётся приема
  приложение приложений применение применения применимы применить применяется применять применяться
  пример примеры примечание принадлежать принадлежащего принадлежащие принадлежит принимает
  принимается принимать принимают принудительная принудительно принудительное принудительном принят
  принято принять приоритет приоритета приоритетом приоритеты приостановить приостановка
  приостановки присвоение присвоения присвоить присоединение присоединить присоединиться
  присутствовать присутствует присутствуют причина причине причину пробел пробелов пробелы
  пробельные проблема проблему проблемы проверить проверка проверками проверке проверки проверкой
  проверку проверок проверьте проверяет проверяется проверять провести прог программ программа
  программами программе программное программой программу программы продолжается продолжать
  продолжение продолжения продолжено продолжительность продолжить продукта проекта проигнорирован
  проигнорирована проигнорировано проигнорированы произведено произвести производитель
  производительности производится произошла произошли произошло пройти прокси промахов промежуток
  пропуск пропуска пропускаем пропускается пропускать пропускаются пропускной пропустить пропущен
  пропущена пропущено пропущены просмотр просмотра просмотреть просто простой простоя пространств
  пространства пространстве пространство пространству простые противном протокол протокола протоколе
  протоколирования протоколов протоколом протоколы профилей профиль процедура процедуры процент
  процесс процесса процессам процессе процессов процессом процессор процессора процессоров
  процессором процессу процессы прочесть прочитан прочитано прочитать прошедшего прошло прямая
  прямое прямой прямые прямых псевдоним псевдонимов псевдонимы пула пункт пункта пуст пустая пусто
  пустого пустое пустой пустую пустые пустым пустыми путей пути путь путём пытается пытаться пять
  работа работает работать работают работающих работе работу работы рабочего рабочий равен равенства
  равна равно равны равным раз раза разбивать разбиения разблокировать разблокировки разбора разборе
  раздел раздела разделе разделение разделения разделители разделитель разделителя разделить
  разделов разделу разделы разделяемого разделяемой разделяемый разделяемых разделяются разделённый
  разделённых различаются различий различные различных размер размера размерах размере размером
  размеру размеры размещение размонтирование размонтировать разное разные разными разных разобрать
  разорвано разрешает разрешается разрешена разрешение разрешении разрешения разрешено разрешены
  разрешить разрешён разрешённое разрешённые разрешённый разрешённых разрушить рамки ранее раньше
  раскладку распаковки распаковывается распознан распознано распознать расположение расположению
  расположения распространять рассматривается расчёт расширение расширением расширений расширения
  расширениями расширенного расширенные расширенный расширенных расширить расшифровать расшифровки
  реализации реализация реализован реализована реализовано реального реальной регвыр регистр
  регистра регистрации регистре регистрировать регистру регулярного регулярное регулярным
  редактирование редактирования редактировать редактор режим режима режиме режимов режимом режимы
  резервирования резервная резервного резервное резервной резервную резервные резервный резервных
  результат результата результате результаты рекомендуемые рекомендуется рекурсивно рекурсивной
  рекурсивный репозиторий ресурс ресурса ресурсами ресурсов ресурсы решение ровно родитель
  родительские родительский родительским родительского родительское роли роль руководстве рядом с
  самого самое самой самыми сбой сборка сборке сборки сбоя сбрасывает сбрасывать сброс сброса
  сбросить сброшен сведений сведения сверки свободно свободного свободное свободные свободный
  свободных своих свой свойств свойства свойство связан связанные связанный связанных связано
  связаться связи связки связывание связь свёртки сгенерировать сдвиг сдвига сделано сделать сеанс
  сеанса сеансов сеансы себе себя сегмент сегмента сегментирования сегментов сейчас сек секрет
  секрета секретов сектор сектора секунд секунда секундах секунду секунды секции секцию секция
  семейства семейство семейству сервер сервера сервере серверных серверов сервером серверу серверы
  сервис сериализации сериализовать серийный сертификат сертификата сертификатов сертификату
  сертификаты сертификации сетевая сетевого сетевое сетевой сетевые сетевым сетевых сетей сети сеть
  сетям сжатие сжатии сжатия сжатые сжатый сжимать сигнал сигнала сигналов сигналом сигналу сигналы
  сигнатура символ символа символами символическая символические символических символической
  символов символом символы символьная символьного символьное символьной символьную символьные
  символьный символьным символьных синтаксис синтаксиса синтаксическая синхронизации синхронизация
  синхронизировать синхронного синхронным систем система системах системе системная системного
  системное системной системному системную системные системный системных системой систему системы
  ситуация сканирования сканировать скачать сквозного скобка скобки сколько скомпилирован
  скомпилировано скопировать скорее скорости скорость скрипт скрипта скрипте скрытый скрыть слева
  следования следовать следует следующего следующей следующем следующему следующие следующий
  следующим следующих слежения слишком слов слова словарь слово словом слой слот слота слотов слоты
  служб служба службе службой службу службы случае случайного случайные случайных случаях см смена
  сменить смены смещение смещением смещению смещения смог сможет смонтирован смонтированных смотрите
  смысл смысла сна сначала снова снять со собой собран собрать собственный событие событий события
  совместим совместимости совместимость совместимы совместимый совместно совпадает совпадать
  совпадают совпадение совпадений совпадения согласно согласование согласования согласованности
  содержал содержат содержатся содержать содержащая содержащего содержащее содержащие содержащий
  содержащих содержимого содержимое содержимым содержит содержится соединение соединением соединении
  соединений соединения создаваемых создавать создает создайте создан создана создание созданием
  создании создания созданного созданному созданный создано созданы создаст создать создаются
  создаёт создаётся сокет сокета сокете сокетов сокету сокеты сокращение сообщает сообщайте сообщать
  сообщение сообщении сообщений сообщения сообщите сообщить соответственно соответствие соответствии
  соответствия соответствовать соответствует соответствуют соответствующая соответствующего
  соответствующие соответствующий соответствующим соответствующих сопоставить сопоставление
  сопоставления сортировать сортировка сортировки составе составляет состояние состоянием состоянии
  состояний состояния состоять сохранена сохранение сохранения сохранено сохранены сохранить
  сохраняется сохранять сохраняются сохранён специальное специальные специальный специальных
  спецификатор спецификации спецификацию спецификация списка списке списки списков списком списку
  список способ способности способом справа справка справки справку справочной спрашивать спящий
  сравнение сравнения сравнивать сравнить сразу среда среди средства среза срок срока ссылается
  ссылка ссылкам ссылками ссылке ссылки ссылкой ссылку ссылок стал стандартного стандартной
  стандартные стандартный стандартных станет старая старого старой старом старую старший старые
  старый статистика статистики статистику статических статическое статус статуса стек стека степень
  степенью стереть стиле стиль стиля стоимости стоимость стоит столбец столбцов столбцы стоп стороне
  стороны страниц страница страницами странице страницу страницы строго строк строка строками строке
  строки строкового строкой строку структура структуру структуры сумм сумма сумму суммы
  суперпользователь суперпользователя суффикс существование существует существуют существующего
  существующее существующей существующие существующий существующим существующих существующую
  сформировать схема схеме схемой схему схемы сценариев сценарий сценария сценариях считает
  считается считать считаться считаются счётчик счётчика счётчиков т та таблиц таблица таблице
  таблицей таблицу таблицы тайм таймаут таймер таймера таймеру так также такие таким таких такого
  такое такой таком те тег тега тегов текст текста текстового текстовый текущая текущего текущее
  текущей текущем текущему текущие текущий текущим текущими текущих текущую тем теперь терминал
  терминала тест тех течение тип типа типе типов типом типу типы то тогда того тоже той токен только
  том тома томов тому тот точек точка точками точке точки точкой точку точно точное точности
  транзакции трансляции транспорта трафик требуемая требуемого требуемое требуемый требует требуется
  требуются третий три триггер триггеров триггеры трёх у убедитесь убит убрать уведомление
  уведомлений уведомления увеличение увеличить уверены удается удалась удален удалена удаление
  удалением удалении удалению удаления удалено удалены удалите удалить удалось удаляет удаляется
  удалять удаляются удаляя удалён удалённого удалённой удалённый удалённым удалённых удаётся уже
  узел узла узле узлов узлу узлы узнать укажите указан указана указание указанием указании указанию
  указания указанная указанного указанное указанной указанном указанному указанную указанные
  указанный указанным указанных указано указаны указатель указать указывает указывается указывать
  указываться указывают указываются указывая уменьшения умолчанию уникального уникальное уникальные
  уникальный уникальным уничтожить упакован управление управления управляет управляется управлять
  управляющая управляющего управляющей управляющие управляющий уровень уровне уровней уровня
  усечение усечении усечения усечь усечён условие условия условиях успех успешно успешного успешное
  устанавливаемые устанавливает устанавливается устанавливать установите установить установка
  установке установки установку установлен установлена установленные установленный установленным
  установленных установлено установлены устаревшего устаревшее устаревшей устаревший устарел
  устарело устройств устройства устройствами устройствах устройстве устройство устройством
  устройству утверждение утилита учитывать учёт учёта учётной учётные учётных учётом файл файла
  файлам файлами файлах файле файлов файловая файлового файловой файловую файловые файловый файловых
  файлом файлу файлы фактически фатальная физический физических физического фиксированной фиктивные
  фиктивный фильтр фильтра фильтрации фильтровать фильтры флаг флага флаги флагов флагом фонового
  фоновое фоновой фоновом фоновый форма формат формата формате форматирования форматировать форматов
  форматом формату форматы форме форму фраза фразу фразы функцией функции функций функцию функция
  функциями функциях х хватает хеш ход ходе хоста хостов хотите хотя хранения хранилища хранилище
  хранилищем хранилищу хранится хранить хранятся хэш хэша хэшей целевого целевой целевом целевым
  целевых целей цели целиком целого целое целому целостности целочисленное целые целым целых цель
  целью цепочка цепочки цепочку цикл цикла цикле цифр цифра цифры цп час часов часового часовой
  частей части частично частичный часто частота частоту часть частью часы чего чем через черта черты
  четыре чисел числа числами числе число числового числовое числовой числовые числовым числом числу
  читает читается читать члена членов членом члены чтение чтении чтения что чтобы чётности чётность
  шаблон шаблона шаблоне шаблонов шаблоном шаблону шаблоны шаг шестнадцатеричная шестнадцатеричное
  шестнадцатеричные шестнадцатеричный шине шины ширина ширины шифр шифра шифрование шифрования
  шифрованный шифровать шлюз ы эквивалентно экземпляр экран экрана экранирование экранирования
  экранировать экранирующая экспериментальный экспорта экспортирован экспортировать элемент элемента
  элементе элементов элементу элементы эпохи эта эти этим этих это этого этой этом этому этот эту
  эффективный я является являются являющегося являющиеся являющийся явно явное явные явным явных
  ядер ядра ядре ядро ядром языка あいまい あたり あっ あと あなた あまり あらゆる あり ありま ある あるいは あれ いい いいえ いかなる いくつか いずれ
  いっぱい いま いる いるか うち えて おい おかしい おかしな おく おそらく および おら おり かかり かって かつ かも から かれる きた くだ けら ここ こと ことに この これ
  これら これらの ごと さい さく させる さまざま さらに しか しかし しく した したがって したら しな しない しま しまう しょう しよう すぎ すぎる すぐ すでに すべ すべて
  する すると せる せん そう そこ そして その そのため そのまま そのもの その他 その後 それ それぞれ それでも それに それら たか ただ ただし たとえば たどる たび ため たら
  たり だが だけ ちょうど って つい つけ つまり てい でき できる です ですが でなければ では でも という とき ときには ときの ところ として とともに となり とも とり と共に
  と同時に どうか どちら どの どれ ない なか なく なくなる なし など なので なら ならば なり なる において における にし について にとって にもかかわらず によって により
  による に対して に対する に従って に関して に関する ので のみ はい はず ばい ひとつ ほか ほとんど ほど ます まず また または まだ まっ まで まとめ まま まれ みな みなす
  もう もし もしくは もの ものの もはや やすい やり直し よい よう ようこそ より よる られる れる わか わっ わり わりに われ われる を通して んで アイコ アイテム アウト
  アカウント アク アクション アクセス アクティブ アクティベート アサーション アスタリスク アタッチ アップ アップデート アドレス アプリケーション アライメント アラインメント アラーム
  アルゴリズム アン アンダー アーカイブ アーキテクチャ イズ イベント イメージ イン インスタンス インストール インター インターフェース インデックス ウィンドウ ウォール エイリアス
  エクスポート エコー エスケープ エディター エラー エラーコード エラーメッセージ エリ エリア エリー エレメント エン エンディアン エントリ エントリー エンド オフ オフセット
  オフライン オブジェクト オプション オペランド オペレーション オペレーティングシステム オリジナル オン オンライン オンリー オート オーバー オープン カウンタ カウント カスタム
  カタログ カテゴリ カテゴリー カラム カレント カン カンマ カード カーネル キシ キャスト キャッシュ キャラクタ キャラクター キャンセル キュー キロバイト キー キープアライブ
  キーボード キーワード クォート クッキー クライアント クラス クラッシュ クリア クリーン クリーンアップ クルー クレデンシャル クロック クローズ グループ グレード グローバル ケール
  コア コスト コピー コマンド コミット コメント コロン コンソール コンテキスト コンテナ コンテナー コンテンツ コントロール コンパイル コンピュータ コンポーネント コンマ コーディング
  コード コール ゴミ サイズ サイト サスペンド サフィックス サブ サブシステム サポート サム サーバ サーバー サービス シェル シグナル シグネチャ システム シフト シャット ション
  ショート シリア シリアル シン シングル シンボル シー シーク シーケンス ジャーナル ジョ ジョブ スイッチ スキップ スキャン スキーマ スキーム スクリプト スケジュール スコア
  スコープ スタック スタンバイ スタンプ スタート ステップ ステータス ステート ストア ストップ ストリーム ストレージ スナップショット スパース スペシャル スペース スマート スライス
  スラッシュ スリープ スルー スレッド スレーブ スロット スワップ スーパー セキュリティ セキュリティー セクション セクタ セクター セグメント セッション セット セットアップ セマフォ
  セミコロン ソケット ソフト ソフトウェア ソース ソート ゾーン タイトル タイプ タイマー タイミング タイム タグ タスク タブ ター ターゲット ターミナル ダイ ダイジェスト ダイレクト
  ダウン ダウンロード ダッシュ ダブル ダリ ダンプ チェイン チェック チェックポイント チャネル チャンネル チューニング ツリー ツール テキスト テキストファイル テスト テンプレート
  テーブル ディスク ディスクリプタ ディレクティブ ディレクトリ ディレクトリー デコード デバイス デバッガ デバッグ デフォルト デー データ データタイプ データファイル データブロック
  データベース デーモン トップ トラップ トラフィック トランザクション トランスポート トリ トリガ トリガー トレース トーク ドキュメント ドット ドメイン ドライ ドライバー ドライブ
  ナノ ナンバー ネゴシエーション ネスト ネット ネットワーク ネーム ノード ハイフン ハイブリッド ハッシュ ハング ハンドラ ハンドラー ハンドル ハード ハードウェア バイ バイト
  バイナリ バインディング バグ バス バック バックアップ バックアップファイル バックグラウンド バッファ バッファリング バッファー バンドル バー バージョン パイプ パケット パス
  パスワード パターン パッケージ パディング パニック パラメータ パラメーター パラレル パリティ パー パース パーセント パーティ パート ヒット ヒント ビジョン ビジー ビット ビュ
  ビル ビルト ピア ピリオド ピン ファイア ファイル ファイルサイズ ファミリ ファミリー ファームウェア フィルタ フィルター フィールド フェイス フォーク フォーマット フォールバック
  フック フラグ フラッシュ フル フレーズ フレーム フロント フロー ブリッジ ブロッキング ブロック ブロードキャスト ブー ブール プライベート プライマリー プラグ プラットフォーム
  プラン プリンシパル プレフィックス プレー プロ プロキシー プログラム プロセス プロトコル プロパティ プロファイル プロンプト プール ヘッダ ヘッダー ヘッド ヘルパー ヘルプ ベクトル
  ベース ペア ペイ ページ ホスト ホット ホワイト ホーム ホームページ ホール ボタン ボリューム ボー ポインタ ポイント ポリシー ポート ポーリング マイクロ マイナー マウント マクロ
  マシン マジック マスク マスター マッチ マッピング マップ マニュアル マネージャ マネージャー マリ マリー マルチ マーク マージ ミス ミッション ミリ メイン メカニズム メジャー
  メソッド メタデータ メッセージ メッセージキュー メディア メニュー メモリ メモリー メン メンテナンス メンバ メンバー メンバーシップ メール モジュール モニタリング モード ユニ
  ユニット ユニーク ユーザ ユーザー ユーティリティ ライ ライアン ライセンス ライブラリ ライン ラッパ ラップ ラベル ラン ランダム リアルタイム リカバリ リクエスト リスト リセット
  リソース リゾルバ リターン リック リテラル リファレンス リフレッシュ リモート リリース リンク リング リー リーダー リード ルート ループ ルール レコード レジスター レジューム
  レスポンス レット レベル レポート レート ロギング ログ ログアウト ログイン ロック ロー ローカル ローテーション ロード ロール ローン ワイド ワイルド ージ ータ 一つ 一个 一些
  一份 一個 一元 一同 一定 一度 一度に 一意 一旦 一時 一月 一条 一样 一條 一次 一段 一种 一種 一組 一緒 一致 一致性 一般 一行 一覧 一貫性 一起 一連 一部 一部分 一項
  三個 上の 上下文 上位 上层 上層 上書き 上有 上次 上级 上記 上述 上限 上面 下列 下标 下標 下次 下記 下載 下载 下述 下限 下面 不一致 不为 不以 不会 不做 不像 不具合
  不再 不到 不加 不受 不变 不可 不可欠 不可能 不合 不同 不含 不在 不够 不大 不存在 不完全 不对 不得 不應 不應該 不明 不明確 不是 不會 不正 不正常 不正確 不清 不為 不用
  不當 不相容 不知道 不符 不管 不能 不良 不被 不要 不足 不适 不過 不適切 不需 不需要 与える 与其 东西 丟棄 両方 丢失 丢弃 两次 两者 严格 严重 並び 並不 並不是 並且 並列
  並將 並未 並沒有 並行 並非 中也 中将 中断 中斷 中有 中止 中的 中身 中間 中间 临时 为了 为此 为非 主に 主体 主机 主機 主要 主题 主體 久远 之一 之中 之內 之前 之后
  之外 之後 之类 之間 之间 也不 也不是 也可以 也就是说 也是 也會 也沒有 也没有 也能 也要 也許 也许 乱数 了解 予定 予期 予約 事件 事前 事务 二元 二進位 二重 互動 互換
  互換性 互斥 互相 交互 交换 交換 交易 亦可 产生 人間 人類 什么 什麼 今後 介质 介面 仍在 仍有 仍然 从不 从中 从属 从未 从而 仕様 他の 他们 他們 付き 付け 付ける 付与
  付加 代わり 代入 代替 代理 代码 代碼 代表 令牌 以上 以下 以來 以供 以便 以内 以前 以及 以后 以外 以太 以来 以此 以降 仮定 仮想 任何 任务 任務 任意 休止 休眠 优先
  会对 会话 伝播 传播 传给 传统 传输 传送 传递 估计 伴う 伺服器 似乎 但在 但是 佇列 位于 位元 位图 位址 位數 位於 位移 位置 低い 低于 体系 佔用 何时 余分 余計 作る
  作为 作成 作業 作業系統 作為 作用 作者 使い 使い方 使う 使える 使得 使用 使用者 使用量 來源 來自 來說 例えば 例外 例如 依存 依存性 依据 依據 依賴 依赖 侦听 便利 保存
  保护 保持 保留 保証 保證 保護 保证 信任 信号 信息 信號 信頼 修剪 修复 修復 修改 修正 修飾 修饰 個々 個位 個別 個数 倍数 倍數 倒退 候補 候选 候選 值得 假定 假設 假设
  偏好 偏差 偏移 做為 做的 停止 停用 偵測 偵錯 偶数 備份 備註 储存 傳入 傳出 傳回 傳統 傳輸 傳送 傳遞 僅能 像是 優先 優先權 儲存 允許 允许 元件 元素 先に 先前 先將
  先行 先頭 入り 入る 入れ 入れ子 入出力 入力 入口 入手 內容 內建 內有 內部 全く 全て 全体 全域 全局 全部 兩個 兩次 兩種 兩者 八位 八進位 公共 公用 公開 共享 共同 共有
  共用 共计 共通 关于 关机 关系 关联 关键 关闭 其中 其为 其他 其余 其后 其它 具体 具有 兼容 内存 内容 内的 内蔵 内部 再び 再帰 再度 再次 再生 再試 再试 再開 冒号 冒號
  冗長 写到 写的 冲突 决定 冻结 准备 准确 凍結 减少 几个 几乎 几何 処理 凭据 凭证 出了 出力 出来 出现 出現 出錯 函式 函数 函數 分享 分別 分别 分割 分开 分成 分支 分析
  分离 分类 分组 分辨 分配 分鐘 分钟 分隔 分離 分類 切り 切り替え 切り替える 切り詰める 切り離し 切る 切れ 切れる 切换 切換 切断 列为 列举 列出 列印 列挙 列舉 列表 则会
  创建 初始 初期 删除 判別 判定 判断 判斷 別名 利用 刪除 别名 别的 到了 到着 到达 到達 制作 制御 制約 制造 制限 刷新 則在 則會 則為 削除 前后 前回 前提 前方 前端 前進
  前面 剖析 剛好 剩下 剩余 剩餘 副本 副檔名 割り 割り当て 割り当てる 割り込み 割当 功能 加える 加上 加入 加到 加密 加算 动作 动态 助手 効果 動作 動態 動的 勧め 包含 包括
  匯入 匯出 匯流排 匹配 区分 区切 区切り 区切る 区別 区别 区域 区间 匿名 區分 區域 區塊 區段 十六 十六進位 十分 十进制 升級 升级 协商 协议 協助 協定 单一 单位 单元 单字
  单独 单词 単に 単一 単位 単純 単語 単項 占位 占有 占用 印出 印刷 危险 危険 即使 即使是 即可 即将 即將 即时 即時 卸載 历史 压缩 原先 原因 原始 原始碼 原有 原本 原来
  原生 厳密 参加 参数 参照 参考 参见 参阅 參數 參照 參看 參考 參見 參閱 及其 反向 反映 反転 反轉 反转 反馈 収集 发出 发布 发现 发生 发行 发起 发送 取り 取り出し
  取り出す 取り外し 取り消し 取り込み 取り除く 取る 取代 取决 取出 取回 取得 取決於 取消 受け 受け付け 受け付ける 受け入れ 受け取り 受け取る 受信 受到 受限 变为 变化 变更
  变更为 变量 口令 口号 古い 句柄 另一 另外 只在 只將 只對 只從 只是 只會 只有 只能 只被 只要 只读 只需要 可以 可供 可信 可加 可在 可為 可用 可能 可能性 可能是 可能會
  可行 可被 可見 可见 可讀 可读 可靠 右側 号码 各个 各种 各行 合わせ 合併 合并 合格 合法 合計 合适 合適 同じ 同一 同上 同名 同时 同時 同時に 同期 同样 同様 同樣 同步
  同等 名为 名前 名和 名字 名為 名称 名稱 后台 后者 后面 向け 向上 向前 向后 向後 向量 否则 否則 否定 含み 含む 含める 含义 含有 含義 启动 启用 吻合 告知 周一 周日
  周期 周波数 呼び出し 呼び出す 呼叫 命中 命令 命名 响应 哪个 哪些 哪個 哪里 唤醒 唯一 唯讀 問い合わせ 問い合わせる 問題 啟動 啟始 啟用 單一 單位 單元 單字 單獨 單詞 嘗試
  嚴格 嚴重 四個 回到 回報 回复 回应 回復 回應 回收 回数 回溯 回答 回線 回転 回车 回避 回饋 因为 因子 因此 因為 因素 因而 固定 固有 图像 图形 圖示 圧縮 在内 在此 在读
  地址 地方 均可 垂直 垃圾 型態 執行 基于 基底 基数 基於 基本 基準 基础 基礎 堆栈 堆疊 報告 場合 場所 填充 填入 填補 境界 増分 増加 增加 增強 增强 增量 增长 壓縮 声明
  声音 处于 处理 处的 备份 変換 変数 変更 复制 复原 外掛 外部 多く 多个 多位 多余 多個 多少 多少个 多数 多次 多种 多種 多重 多餘 大きい 大きく 大きな 大于 大写字母
  大多數 大寫 大小 大文字 大於 大量 太多 太大 太少 太短 太长 太高 失効 失去 失效 失敗 失败 头部 奇偶 奇怪 奇数 奇數 套接 套用 好的 如下 如何 如同 如果 如果有 如此 如需
  妥当 始まり 始まる 始め 始める 始终 媒体 媒體 字串 字元 字典 字型 字數 字母 字符 字號 存储 存入 存取 存在 存放 存檔 存活 孤立 它们 它們 它是 它的 守護 安全 安排 安装
  安裝 安静 安靜 完了 完全 完成 完成后 完整 完整性 完毕 定义 定位 定制 定向 定数 定期 定義 宛先 实体 实例 实现 实际 实验 実効 実施 実行 実装 実際 审核 审计 客戶 客户
  宣告 宣言 家庭 家族 容器 容量 宽度 寄存器 密码 密碼 實作 實際 實際上 實體 寫入 寫出 寫到 寫的 寬度 对于 对应 对象 寻找 导入 导出 导致 対応 対話 対象 封包 封存 封鎖
  専用 将会 将来 将要 將可 將在 將是 將會 將為 將要 尊重 尋ねる 尋找 對待 對應 對於 對照 對稱 對齊 導入 導向 導致 小さい 小さな 小写字母 小寫 小寫字母 小心 小数 小数点
  小文字 小於 小时 小時 少ない 少なくとも 少於 尚未 尝试 就是 就绪 尺寸 尽管 尾部 局部 层次 屏幕 展开 展開 属する 属于 属性 層次 履歴 屬性 屬於 崩溃 嵌入 工作 工具 巨集
  差分 差异 差異 已到 已有 已知 已經 已经 已经有 已達 巻き 布局 希望 帐户 带有 带来 帮助 帯域 帳戶 帳號 帶有 常に 常用 常見 常见 常规 常量 幫助 平台 平均 平文 平臺
  平行 年份 并不 并且 并发 并行 并重 并非 广播 序列 序號 应当 应用 应答 应该 底层 废弃 廃棄 廃止 廢棄 廣播 延伸 延迟 延遲 建構 建立 建議 建议 开关 开启 开头 开始 开放
  开销 异常 异步 引き 引き続き 引き起こす 引导 引導 引擎 引数 引用 引號 引起 弱い 強制 強制執行 強化 弹出 强制 归档 当作 当前 形式 影响 影響 待ち 待ち時間 待つ 待命 待機
  很可能 很多 很有 後で 後に 後ろ 後方 後端 後続 後續 後者 後面 得る 得到 從中 從屬 復元 復原 復号 復帰 復旧 循环 循環 微秒 必ず 必要 必需 必須 必须 忘れ 忘记 忙碌
  応答 快取 快捷 快照 快速 忽略 性的 性能 总数 总是 总计 总量 恢复 恢復 您要 情况 情報 情境 情況 想定 想要 意义 意味 意味著 意図 意外 意思 意義 愿意 憑證 應在 應用
  應當 應該 應該是 成る 成为 成分 成功 成员 成員 成本 成為 我们 我們 或可 或是 或有 或者 或者是 或許 截断 截斷 戳記 戻す 戻り 戻る 所以 所在 所属 所屬 所有 所有權
  所有者 所用 所能 所需 手作業 手册 手動 手工 手法 手順 才可以 才有 才能 打包 打印 打开 打開 执行 扩大 扩展 扫描 扱い 扱う 找不到 找到 承認 技术 抑える 抑制 抑止 报告
  抱歉 押して 押す 抽出 担保 拋棄 拒否 拒絕 拒绝 拡張 拥有 括号 括弧 括號 拷贝 持ち 持つ 持久 持久性 持有 持続 持續 持续 指し 指す 指令 指向 指定 指数 指明 指標 指派
  指示 指针 按下 按照 按鍵 按键 挿入 捕捉到 捕获 损坏 捨棄 捷徑 掃描 授予 授权 授權 排他 排列 排序 排斥 排除 掛斷 採用 探す 探测 探測 探索 接下來 接到 接受 接口 接尾
  接收 接続 接近 接頭 控制 控制台 推奨 推定 推測 推荐 推薦 推迟 描述 提交 提供 提到 提升 提取 提案 提示 提高 插入 換え 握手 損壞 損毀 搜尋 搜索 搭配 摘要 撤销 擁有
  操作 擬似 擴充 擷取 支持 支援 收到 收集 改变 改名 改用 改行 改變 攻击 攻撃 攻擊 放入 放在 放弃 放棄 放置 政策 故障 效果 敏感 散布 数値 数值 数字 数据 数目 数量 整个
  整個 整列 整合 整合性 整形 整数 整數 整理 整除 整體 數位 數值 數字 數目 數量 文件 文字 文字数 文字通り 文書 文本 文法 斜線 断开 断片 断言 新しい 新た 新增 新建 新式
  新的 新規 斷線 方向 方式 方案 方法 方面 於此 旋轉 旗標 无关 无意义 无效 无权 无法 无用 无穷 无论 无限 既に 既不是 既存 既定 既有 既知 日付 日志 日数 日時 日曜日 日期
  日誌 旧式 旧版 时候 时刻 时钟 时间 昇格 昇順 明文 明显 明确 明確 明示 星期 星期一 星期五 星期四 星期日 映像 映射 是不 是以 是否 是在 是有 是正 显示 時に 時には 時候
  時刻 時會 時期 時点 時計 時鐘 時間 時間切れ 普通 智能 暂停 暂时 暗号 暗黙 暫停 暫存 暫時 暫時性 曖昧 更に 更多 更大 更好 更少 更换 更改 更新 更正 更高 書き 書き出し
  書き込み 書き込む 書式 替え 替代 替换 替換 最も 最低 最佳 最初 最后 最多 最大 最大值 最小 最小值 最少 最後 最新 最短 最終 最终 最近 最適 最適化 最長 最长 最高 會在
  會將 月份 月曜日 有些 有個 有关 有効 有名 有意義 有所 有效 有效性 有权 有用 有空 有誤 有關 有限 服务 服務 期待 期望 期間 期间 期限 期限切れ 未來 未処理 未完成 未定義
  未来 未満 未知 未能 末尾 末端 本体 本地 本当に 本来 本機 本身 机制 机器 机密 杀死 权限 条件 条目 来源 来自 来说 東西 构造 枚举 架构 架構 某些 某個 查找 查看 查詢
  查询 查閱 标准 标志 标签 标记 标识 标题 核对 核對 核心 根据 根據 格式 格式化 格納 桥接 條件 條款 條目 检查 检测 检索 检验 検出 検査 検知 検索 検討 検証 概要 構成
  構文 構築 構造 様々 標準 標準化 標示 標籤 標記 標誌 標題 模式 模拟 模板 模稜兩可 模組 樣式 権限 機制 機器 機密 機構 機能 檔名 檔案 檢查 檢測 檢索 檢視 欄位 權限 欠落
  次に 次序 次数 次數 欢迎 止め 正しい 正しく 正则 正在 正常 正式 正忙 正整数 正确 正確 正要 正規 此外 此时 此時 此次 此类 此處 此行 步驟 步骤 歷史 死亡 残り 段中 段数
  段落 毁坏 每一 每一個 每個 每列 每次 每行 每隔 比例 比如 比對 比較 比较 毫秒 水平 永不 永久 永久性 永続 永遠 求め 求值 求助 汎用 決め 決める 決定 沒有 没有 泄漏 法律
  波特 注册 注意 注意到 注释 活动 活動 活跃 派生 流程 流量 测试 浮動 浮点 浮點數 消去 消失 消息 消耗 消費 消除 深度 混合 混在 添加 清单 清單 清理 清除 済み 減少 渠道
  渡し 渡す 測定 測試 満たす 準備 溢位 溢出 满足 滿足 漏洞 演算 潜在 激活 点数 為了 為非 無い 無し 無制限 無効 無意味 無意義 無效 無法 無視 無關 無限 然后 然後 然而
  照会 照合 片段 版本 物件 物理 特に 特別 特定 特征 特性 特有 特权 特権 特權 特殊 状态 状態 状況 狀態 狀況 独占 独立 独自 獨立 獲得 环境 现在 现有 現れ 現在 現存
  現時点 現有 現行 理由 理解 環境 甚至 生成 生效 產生 用いる 用于 用作 用來 用到 用完 用意 用戶 用户 用於 用法 用盡 用量 由于 由於 由此 电源 画面 界限 界面 留下 留意
  略過 番号 番目 畫面 異なる 異常 當作 疑似 発生 発行 発見 登入 登录 登録 發出 發布 發現 發生 發行 發送 百分比 的是 的话 皆可 监听 监视 監査 監聽 監視 目前 目录 目标
  目標 目的 目的地 目錄 直ちに 直到 直前 直接 直方 直近 相互 相似 相依 相关 相同 相容 相对 相対 相對 相应 相当 相應 相手 相符 相等 相鄰 相關 省略 看上去 看來 看到
  看起來 看起来 真实 真實 真正 真的 睡眠 矛盾 知道 短い 短縮 破坏 破壊 破壞 破損 破棄 硬件 硬盘 硬體 确保 确定 确实 确认 碎片 確保 確定 確実 確立 確認 磁盘 磁碟 示し
  示す 示例 禁止 禁用 离开 私有 种子 种类 秒數 秒間 秘密 移出 移到 移动 移動 移植 移行 移除 稀疏 程序 程度 程式 程式碼 稍候 稍後 種別 種類 稳定 稼働 稽核 穩定 空き
  空文字 空格 空檔 空欄 空洞 空白 空間 空闲 空间 突然 窗口 立ち 立刻 立即 端末 端点 端的 端點 競合 符号 符合 符號 第一 第一次 第三 第三个 第二 第二个 等しい 等于 等価
  等候 等同於 等待 等效 等於 等級 等级 策略 签名 签署 简单 简略 简短 算术 算法 管制 管理 管理者 管線 管道 節點 範例 範囲 範圍 篩選 簡單 簡短 簽名 类似 类别 类型 精度
  精确 精確 系列 系統 系統的 系统 紀錄 約束 級別 索引 紧急 累乗 累積 累计 細節 終わる 終了 終止 終端 終端機 終結 組み 組み合わせ 組み合わせる 組み込み 組合 組成 経由 経過
  結び 結合 結尾 結束 結果 結構 絕對 統計 絶対 經過 継承 継続 続き 続く 続ける 続行 維持 維護 網域 網路 緊急 総数 線路 編碼 編號 編譯 編輯 編集 緩衝 緩衝區 縮寫 縮小
  縮減 總和 總數 總是 總計 繰り返し 繰り返す 繼承 繼續 约束 级别 线路 组合 组成 细节 终止 终点 终端 经由 经过 结合 结尾 结束 结构 结果 绝对 统计 继承 继续 维护 缓冲
  编号 编码 编译 编辑 缩写 缩小 缺乏 缺失 缺少 缺陷 网络 置き換える 置換 署名 美化 群組 翻訳 翻譯 翻译 考え 考慮 考虑 而不 而不是 而且 而是 而言 耗盡 联系 聯絡 聲明
  背景 能力 能够 能夠 能有 脚本 腳本 臨時 自分 自动 自動 自動的 自己 自由 自行 自訂 自身 臭蟲 至多 至少 至少有 至此 致命 舊式 舊的 舍弃 良い 色彩 节序 节点 若干 若有
  若要 英数字 英文 范围 获取 获得 菜单 萬用 藉由 處於 處理 處理器 虚假 虚拟 虛擬 號碼 虽然 行い 行う 行为 行末 行為 行程 衍生 衝突 补充 表す 表列 表格 表現 表示 表記
  表达 表述 表達 被选 装载 補充 補助 裝置 製作 製造元 複合 複数 複本 複製 要不 要么 要件 要有 要求 要約 要素 覆盖 覆蓋 見つける 見なす 規則 規定 規格 規範 視為 視窗
  观察 规则 规格 规范 视为 视图 角色 解决 解冻 解凍 解放 解析 解決 解码 解碼 解譯 解讀 解釈 解释 解釋 解開 解除 触发 觸發 觸發器 言語 訂正 計劃 計數 計數器 計時 計算
  訊息 訊號 記号 記憶 記憶體 記號 記載 記述 記錄 記録 設備 設定 設成 設置 設計 許可 許多 許容 診断 診斷 註冊 註解 証明書 評估 評価 詢問 試し 試み 試みる 試圖 試著 試行
  試試 詰め 詳しい 詳細 認為 認証 認證 認識 語法 語系 語言 誤り 說明 説明 読み 読み出し 読み出す 読み取り 読み取る 読み書き 読み込み 読み込む 読む 読込み 調べる 調整 調査
  請向 請在 請將 請求 請用 論理 識別 識別子 識別碼 警告 讀取 讀寫 變化 變成 變換 變數 變更 變更為 變為 计划 计数 计算 认为 认定 认证 记录 记忆 许可 许多 设备 设定 设置
  访问 证书 评估 识别 诊断 试图 询问 详尽 详情 详细 语法 语言 说明 请先 请向 请在 请求 请用 读写 调度 调整 谨慎 負數 負載 資料 資料庫 資格 資源 資訊 賦予 负数 负载
  账户 资源 走査 起きる 起動 起始 起来 起点 超える 超出 超級 超级 超过 超過 越过 越高 足够 足夠 距离 跟在 跟着 跟踪 跟随 跟隨 跨越 路径 路徑 跳出 跳到 跳脫 跳過 身份
  身分 軟體 転送 軽量 輔助 輸入 輸出 輸出入 轉換 轉送 转发 转换 转移 转而 软件 载于 载入 载到 较大 辅助 输入 输出 辞書 辨識 边界 达到 迁移 过多 过早 过时 过期 过渡
  过滤 过的 过短 过程 运算 运行 返し 返す 返回 还原 还是 还有 这个 这么 这些 这样 这种 这里 进一步 进入 进制 进度 进程 进行 远程 违反 连接 连续 迭代 迴圈 追加 追記
  追跡 追蹤 退出 退到 送り 送る 送信 送出 适合 适用 逆順 选定 选择 选项 透過 逐字 途中 逗号 逗號 這些 這個 這是 這會 這樣 這種 這裡 通り 通信 通常 通用 通知 通訊 通讯
  通过 通過 通道 速度 造成 連接 連結 連絡 連続 連線 連續 進入 進度 進捗 進数 進程 進行 逸出 逻辑 逾時 遅延 遇到 運作 運算 運算子 過ぎ 過去 過多 過大 過小 過於 過時
  過期 過濾 過濾器 過程 達到 違い 違反 遗漏 遞迴 遠端 適切 適合 適用 適用於 遭遇 遮罩 遮蔽 遵循 遷移 選取 選單 選択 選擇 選項 遺失 遺漏 避ける 避免 還原 還是 還有 邏輯
  那个 那么 那些 那麼 邮件 部份 部分 郵件 都不 都会 都在 都是 都會 都有 都能 配列 配合 配對 配布 配置 采用 释放 釋放 重み 重叠 重复 重大 重建 重新 重用 重疊 重複 重要
  重設 量的 針對 錯誤 鎖定 针对 钩子 销毁 锁定 错误 键盘 長い 長度 长度 閉じる 開き 開く 開啟 開始 開放 開機 開頭 閒置 間隔 関係 関数 関連 閱讀 關係 關於 關機 關聯
  關鍵 關鍵字 關閉 闭合 问题 间接 间隔 闹钟 阅读 队列 防止 防火 阶段 阻塞 阻止 附件 附加 附带 附帶 附近 降低 降級 降级 限り 限于 限制 限定 陣列 除了 除以 除去 除外
  除算 除錯 除错 除非 陷阱 階層 階段 随机 隐含 隐藏 隔开 隔离 隔開 障害 隠し 隨機 隱含 隱藏 集中 集合 雜湊 離線 離開 難以 零字 電力 電源 電腦 需求 需要 静态 静的 靜態
  非同期 非常 非法 頂層 頂端 項目 順に 順位 順序 順番 預先 預期 預留 預設 領域 頻度 頻率 額外 顏色 類似 類別 類型 顯示 项目 顺序 预先 预期 频率 颜色 额外 風格 风格
  风险 餘數 首先 首頁 驅動 驗證 驱动 验证 高い 高于 高亮 高位 高度 高速 鬧鐘 魔法 魔術 默认 가능 가능하게 가능하다면 가능하도록 가능하지 가능한 가능한지 가능합니다 가동
  가득 가리키는 가리킴 가리킵니다 가상 가용 가운데 가장 가정합니다 가져 가져야 가져오거나 가져오기 가져오기에 가져오는 가져오려면 가져오지 가져올 가져옵니다 가지 가지고 가지지
  가진 가질 가집니다 각각 각각의 간격 간격을 간격이 간단한 간의 간주 간주합니다 감사 감소 감시 감시를 감지 감지됨 갑자기 값과 값만 값보다 값에 값으로 값은 값을 값의 값이
  값입니다 강제 강제로 강제합니다 갖고 갖습니다 같거나 같습니다 같아야 같은 같을 같이 개가 개로 개를 개만 개별 개보다 개수 개수가 개수를 개요 개의 개인 개체 개체가 개체를
  개체의 개행 객체 객체가 객체를 객체에 객체의 갯수 갯수가 갯수를 갯수의 갱신 거부 거부되었습니다 거부됨 거부됩니다 거부했습니다 거슬러 거절 거짓 거짓으로 건너 건너뛰기 건너뜀
  건너뜁니다 건드리지 검사 검사를 검사하지 검사할 검사합니다 검색 검색에 검색을 검색하려면 검색하지 검색할 검색합니다 검증 검증에 검증할 것과 것도 것으로 것은 것을 것이
  것입니다 격리 결과 결과가 결과는 결과를 결정 결정하는 결정할 결정합니다 결합합니다 겹칩니다 경고 경고를 경과 경량 경로 경로가 경로는 경로로 경로를 경로에 경로여야 경로의
  경로이름 경우 경우에 경우에는 경우에도 경우에만 경우의 계산 계산합니다 계속 계속합니다 계속해서 계수 계정 계정이 계층 계획 고급 고려하십시오 고속 고유 고정 고정된 곳에서
  공간 공간을 공간의 공간이 공개 공백 공백이 공용 공유 공유된 과거 과정 과정에 과정에서 과정을 관계 관련 관련된 관리 관리를 관리자 관리자가 관리자를 관리자에게 관리자의
  관리합니다 괄호 교체 구문 구문분석 구문이 구분 구분된 구분자 구분자가 구분자로 구분자를 구분하는 구분하지 구분한 구분할 구성 구성된 구성에 구성에서 구성원 구성원으로 구성은
  구성을 구성의 구성이 구성할 구성합니다 구성해야 구조 구조가 구조를 구현 구현되어 구현되지 구현된 구현하지 권장하지 권한 권한으로 권한은 권한을 권한이 규칙 규칙과 규칙에
  규칙은 규칙을 규칙의 규칙이 그냥 그대로 그래도 그래픽 그러나 그런 그렇지 그룹 그룹에 그룹에서 그룹으로 그룹은 그룹을 그룹의 그룹이 그리고 글자 글자가 금지되어 기간 기능
  기능은 기능을 기능이 기다리고 기다리기 기다리는 기다리지 기다릴 기다립니다 기록 기록된 기록에 기록에서 기록을 기록한 기록할 기록함 기록합니다 기반 기반으로 기본 기본값
  기본값으로 기본값은 기본값을 기본으로 기본적으로 기수 기존 기준 기준으로 기준을 기타 기호 기호가 기호는 기호를 긴급 길이 길이가 길이는 길이를 길이여야 길이의 깁니다 깊이
  까지 까지입니다 끄기 끄려면 끊기 끊김 끊어졌습니다 끊었습니다 끊을 끕니다 끝까지 끝나는 끝나면 끝나야 끝나지 끝난 끝날 끝남 끝납니다 끝났습니다 끝내기 끝내지 끝냄 끝냅니다
  끝에 끝으로 끝을 끝이 나가기 나감 나갑니다 나노초 나누기 나눌 나눕니다 나머지 나면 나쁜 나열 나열합니다 나왔습니다 나중에 나타나기 나타나지 나타난 나타날 나타납니다
  나타났습니다 나타내고 나타내는 나타낼 나타냅니다 날짜 날짜를 남아 남았습니다 남은 남음 낮은 내려받기 내보내기 내보낸 내보낼 내보냅니다 내부 내부에 내에 내용 내용과 내용은
  내용을 내용이 내의 내장 너무 너비 넘어갔습니다 넘었습니다 넣습니다 넣을 넣지 네임스페이스 네임스페이스를 네트워크 네트워크가 네트워크는 네트워크를 네트워크에 네트워크에서
  네트워크의 네트워킹 넷마스크 노드 논리 논리적 높은 누락 누락되었습니다 누락된 누락됨 누르십시오 누적 다르게 다른 다름 다릅니다 다시 다양한 다운 다운로드 다운로드할 다음
  다음과 다음에 다음에는 다음에서 다음으로 다음을 다음의 다중 단계 단계가 단독 단순 단어 단어는 단어를 단위 단위는 단위로 단위를 단위의 단일 단지 단항 닫기 닫는 닫는데
  닫습니다 닫았습니다 닫을 대기 대기열 대기열에 대기합니다 대로 대문자로 대부분의 대상 대상에 대상에서 대상으로 대상은 대상을 대상이 대소문자 대신 대신에 대안 대역폭 대응
  대응되는 대응하는 대체 대체를 대체하는 대체합니다 대한 대해 대해서는 대해서만 대화식 대화형 더이상 덤프 덤프를 덮어 덮어쓰기 덮어쓰기를 덮어쓰지 덮어쓸 덮어씀 데이터 데이터가
  데이터는 데이터로 데이터를 데이터베이스 데이터베이스가 데이터베이스는 데이터베이스를 데이터베이스에 데이터베이스에서 데이터베이스의 데이터에 데이터의 도구 도달 도달할 도달했습니다
  도메인 도메인에 도메인에는 도메인에서 도메인으로 도메인을 도메인의 도메인이 도움 도움말 도움말을 도중 독립 동기식 동기화 동기화되지 동기화할 동시 동시에 동안 동일 동일한
  동일합니다 동작 동작과 동작은 동작을 동작이 동작하지 동작합니다 동적 동적으로 되돌리기 되돌립니다 되면 되어 되어야 되었습니다 되지 됩니다 두가지 두번째 두지 둡니다 뒤로 뒤에
  드라이버 드라이버를 드라이브 들어 들어갈 들어갑니다 들어있는 들어있습니다 들어있지 등록 등록된 등록하지 등록할 디렉터리 디렉터리가 디렉터리는 디렉터리도 디렉터리로 디렉터리를
  디렉터리면 디렉터리에 디렉터리에서 디렉터리와 디렉터리의 디렉터리입니다 디렉토리 디렉토리가 디렉토리를 디버거를 디버그 디버깅 디스크 디스크가 디스크립터 디스크립터를 디스크에
  디스크에서 디스크의 디코딩 디코딩할 따라 따라가지 따라갑니다 따릅니다 따옴표 따옴표가 때까지 때는 때마다 때만 때문에 때문입니다 때에 때에만 때의 또는 또한 뜁니다 라는
  라이브러리 라이브러리를 라이브러리에 라이선스 라인 런타임 레벨 레벨을 레이블 레이블을 레이블이 레지스터 레코드 레코드가 레코드를 레코드에 로그 로그를 로그의 로그인 로그인이
  로그인한 로깅 로드 로드된 로드하지 로드할 로의 로캘 로캘을 로컬 롤백 루트 루프 루프가 리눅스 리더 리셋 리소스 리스트를 리턴 리턴했습니다 링크 링크가 링크는 링크도 링크로
  링크를 링크의 링크할 마무리 마스크 마스터 마십시오 마운트 마지막 마지막에 마지막으로 마찬가지로 마찬가지입니다 막습니다 만드는 만드는데 만드십시오 만든 만들 만들거나 만들고
  만들기 만들려면 만들어 만들어졌습니다 만들어진 만들었습니다 만들지 만듦 만듬 만듭니다 만료 만료되었습니다 만약 만을 만큼 만큼의 많습니다 많은 많음 많이 망가진 맞는 맞지 맞춤
  맞춰 매개 매개변수 매개변수가 매개변수를 매직 매직이 매크로 매핑 매핑을 매핑할 맵을 머신 먼저 멀티 멀티캐스트 멈춤 멈춥니다 메뉴 메모리 메모리가 메모리를 메모리에 메모리에서
  메모리의 메서드가 메소드가 메시지 메시지가 메시지로 메시지를 메시지에 메시지의 메인 메일이 메타데이터 메타데이터를 멤버 멤버가 멤버를 명령 명령과 명령어 명령어가 명령어를
  명령어의 명령에 명령에서 명령으로 명령은 명령을 명령의 명령이 명령입니다 명령행 명령행에서 명령행을 명령행의 명명 명세 명세를 명시되지 명시적 명시적으로 모니터링 모두 모두를
  모듈 모듈은 모듈을 모듈이 모드 모드가 모드는 모드로 모드를 모드만 모드에는 모드에서 모드에서는 모드에서만 모드입니다 모든 모음을 모호한 모호합니다 목록 목록에 목록에는
  목록에서 목록으로 목록은 목록을 목록의 목록이 목록이어야 목록입니다 목적으로 목적지 못하게 못하는 못한 못함 못합니다 못했습니다 무시 무시됨 무시됩니다 무시하고 무시하려면
  무시할 무시함 무시합니다 무제한 무한 문맥 문법 문법이 문서 문서가 문서를 문자 문자가 문자는 문자로 문자를 문자여야 문자열 문자열과 문자열로 문자열에 문자열에서 문자열은
  문자열을 문자열의 문자열이 문자열이어야 문자열입니다 문자와 문자의 문자입니다 문제 문제가 문제는 문제로 문제를 물리 물리적 물어보기 미디어 미디어가 미리 미사용 밀리초 바꾸거나
  바꾸고 바꾸기 바꾸는 바꾸는데 바꾸려면 바꾸지 바꾼 바꿀 바꿈 바꿉니다 바꿨습니다 바뀌었습니다 바뀌지 바뀐 바뀜 바닥남 바랍니다 바로 바이너리 바이너리를 바이트 바이트가
  바이트로 바이트를 바이트만 바이트에서 바이트의 바이트입니다 바인드 바인딩 바인딩을 바인딩할 밖에 반드시 반복 반복할 반전 반환 반환된 반환하며 반환하지 반환함 반환합니다
  반환했습니다 반환했지만 받는 받는데 받습니다 받아 받아들일 받았습니다 받은 받을 받지 발견 발견되었습니다 발견됨 발견했습니다 발생 발생한 발생할 발생합니다 발생했습니다 방법
  방법에 방법으로 방법은 방법을 방법의 방법이 방법입니다 방식 방식으로 방식은 방식을 방식의 방식이 방식입니다 방지 방지하기 방향 배수 배수여야 배열 배열은 배열을 배열의 배열이
  백그라운드 백그라운드에서 백슬래시 백업 백업은 백업을 백업이 백업하고 백업할 백엔드 백엔드가 버그 버그를 버릴 버스 버스에 버전 버전으로 버전은 버전을 버전의 버전이 버전입니다
  버퍼 버퍼가 버퍼를 번들 번만 번에 번역 번으로 번은 번을 번의 번이 번째 번호 번호가 번호는 번호로 번호를 번호에 번호의 번호입니다 범위 범위가 범위내의 범위는 범위로 범위를
  범위에 범위에서 범위의 범주 범주가 법률이 벗어난 벗어남 벗어납니다 벗어났습니다 벡터 변경 변경되었습니다 변경된 변경될 변경됨 변경을 변경이 변경하는 변경하려면 변경하지 변경한
  변경할 변경합니다 변수 변수가 변수값을 변수는 변수로 변수를 변수에 변수의 변수이름 변환 변환은 변환하는 변환하지 변환할 변환합니다 별로 별칭 별칭으로 별칭을 병렬 병합 보고
  보고를 보고하십시오 보고한 보기 보내기 보내는 보내지 보낸 보낼 보냄 보냅니다 보냈습니다 보다 보다는 보려면 보십시오 보안 보여주거나 보여줍니다 보이지 보입니다 보조 보증은
  보통 보호 보호를 복구 복구할 복사 복사를 복사하는 복사할 복사합니다 복원 복원할 복제 복제할 복합 본문 볼륨 볼륨이 봅니다 부동 부분 부분만 부분에 부분은 부분을 부분의
  부분이 부여 부여를 부여합니다 부적절한 부적절합니다 부적합한 부족 부족합니다 부터 부트 부팅 부하 부호 부호없는 분류 분리 분리할 분석 분석할 분할 불가 불가능 불가능한
  불가능합니다 불러오기 불러올 불러옵니다 불리언 불완전한 불완전합니다 불일치 불필요한 붙어 붙여 붙은 붙이면 붙일 붙임 브로드캐스트 블럭 블럭이 블로킹 블록 블록을 비교 비교는
  비교할 비동기 비밀 비밀번호 비밀번호는 비밀번호를 비슷하지만 비어 비어있거나 비어있는 비어있습니다 비어있으면 비어있음 비어있지 비었습니다 비우기 비워 비정상적으로 비정상적인
  비트 비트를 비트의 비호환 비활성 비활성화 비활성화됨 비활성화됩니다 비활성화할 빈도 빌드 빠른 빠져나갑니다 빠져있습니다 빠졌습니다 빠진 빠짐 빨리 사라짐 사람이 사양 사용
  사용가능한 사용되고 사용되는 사용되었습니다 사용되지 사용된 사용될 사용됨 사용됩니다 사용량 사용량을 사용법 사용법은 사용법을 사용은 사용을 사용이 사용자 사용자가 사용자는
  사용자로 사용자를 사용자만 사용자에 사용자에게 사용자와 사용자의 사용자이름 사용중입니다 사용하거나 사용하고 사용하기 사용하는 사용하도록 사용하려고 사용하려면 사용하면
  사용하십시오 사용하여 사용하지 사용한 사용할 사용함 사용합니다 사용해 사용해보십시오 사용해서 사용해야 사용해야합니다 사용했습니다 사용했을 사이 사이에 사이에서 사이여야 사이의
  사전 사항 사항은 사항을 사항이 삭제 삭제되었습니다 삭제를 삭제하는 삭제하는데 삭제하십시오 삭제하지 삭제할 삭제합니다 상단 상대 상대적인 상세 상세한 상수 상에서 상위 상의
  상태 상태가 상태는 상태로 상태를 상태에 상태에서 상태일 상태입니다 상호 상황 상황을 새로 새로운 색상 색인 색인을 생략 생략하면 생략합니다 생성 생성된 생성됨 생성을 생성하기
  생성하는 생성하지 생성한 생성할 생성합니다 서로 서명 서명을 서명이 서버 서버가 서버는 서버로 서버로부터 서버를 서버에 서버에서 서버와 서버의 서비스 서비스가 서비스는 서비스를
  서수 서술자 서술자를 선택 선택된 선택을 선택적 선택하고 선택하십시오 선택한 선택할 선택합니다 선호 설명 설명서를 설명은 설명을 설명자 설명한 설정 설정과 설정되어
  설정되었습니다 설정되지 설정된 설정됩니다 설정에 설정에는 설정에서 설정으로 설정은 설정을 설정의 설정이 설정하거나 설정하고 설정하는 설정하는데 설정하려면 설정하면 설정하십시오
  설정하여 설정하지 설정한 설정할 설정함 설정합니다 설정해야 설치 설치되어 설치된 설치를 설치하는 설치하지 설치한 설치할 설치합니다 설치해야 설치했습니까 성공 성공적으로 세가지
  세그먼트 세그멘테이션 세부 세션 세션에 세션을 세션의 세션이 세트가 섹션 섹션에 섹션을 섹션의 섹션이 섹터 셸에서 셸을 셸의 소문자 소문자로 소속 소수점 소스 소스를 소스와
  소스의 소요 소유 소유권을 소유자 소유자가 소유자를 소켓 소켓에 소켓을 소켓의 소켓이 소프트웨어 소프트웨어입니다 속도 속도를 속성 속성과 속성에 속성에서 속성으로 속성은 속성을
  속성의 속성이 손상 손상되었습니다 손상된 손상을 수가 수는 수도 수동 수동으로 수락 수를 수명 수보다 수신 수신된 수와 수의 수입니다 수정 수정된 수정하려면 수정할 수정합니다
  수준 수준에 수준을 수준의 수준이 수집 수치 수행 수행하려면 수행할 수행합니다 순서 순서가 순서는 순서를 순위 순위를 순으로 순차 순환 숨겨진 숨김 숫자 숫자가 숫자로 숫자를
  숫자의 숫자입니다 쉘을 쉼표 쉼표로 스냅샷 스레드 스마트 스왑 스위치 스캔 스캔을 스캔할 스케일 스크립트 스크립트가 스크립트는 스크립트를 스크립트에 스크립트에서 스키마 스키마를
  스키마에 스킴 스택 스택을 스트림 스트림에 스트림에서 스트림은 스트림을 스트림이 슬래시 슬레이브 슬롯 슬롯을 시각 시각을 시간 시간대 시간에 시간은 시간을 시간이 시간입니다
  시간초과 시계 시그널 시그널로 시그널은 시그널을 시그널의 시그널이 시도 시도가 시도하고 시도하세요 시도하십시오 시도할 시도합니다 시도해 시스템 시스템에 시스템에서 시스템에서는
  시스템은 시스템을 시스템의 시스템이 시작 시작과 시작되는 시작됨 시작에 시작을 시작이 시작하고 시작하기 시작하는 시작하는데 시작하려면 시작하여 시작하지 시작한 시작할 시작합니다
  시작해야 시퀀스 시퀀스가 시퀀스를 시험 식별 식별자 식별자가 식별자를 식별할 식으로 신뢰 신뢰할 신호 신호를 실시간 실제 실패 실패로 실패하였습니다 실패한 실패함 실패했습니다
  실행 실행되고 실행되지 실행된 실행시 실행에 실행을 실행하고 실행하기 실행하는 실행하는데 실행하도록 실행하려면 실행하며 실행하면 실행하십시오 실행하여 실행하지 실행한 실행할
  실행합니다 실행해 실행해야 심볼 심볼릭 심볼을 쌍으로 써서 써야 쓰기 쓰기가 쓰기를 쓰기에 쓰는 쓰는데 쓰레기 쓰면 쓰지 쓸만합니다 쓸모없는 씁니다 아니거나 아니고 아니라
  아니라면 아니면 아니므로 아니어야 아니오 아니요 아닌 아닐 아님 아닙니다 아래 아래에 아마도 아무 아무것도 아무런 아이노드 아이디 아이콘 아직 아카이브 아카이브가 아카이브를
  아카이브에서 아카이브의 안됩니다 안에 안에서 안에서만 안의 안전 안전하게 안전하지 안전한 안함 않거나 않게 않고 않기 않는 않도록 않습니다 않아 않아야 않았거나 않았고 않았다면
  않았습니다 않았을 않았음 않았지만 않으며 않으면 않으므로 않은 않을 않음 않지만 알고리즘 알고리즘을 알려져 알려지지 알려진 알림 알림을 알림음 알립니다 알수없음 알아낼 알지
  알파벳 암시 암호 암호가 암호는 암호를 암호의 암호입니다 암호화 암호화된 압축 압축된 압축을 앞서 앞선 앞에 앞으로 액세스 액세스가 액세스할 양수 양식으로 양의 어떠한 어떤
  어떻게 언어 얻는 얻으려면 얻을 엄격한 업그레이드를 업데이트 업데이트를 업데이트하지 업데이트할 업데이트합니다 없거나 없게 없고 없기 없는 없다 없다면 없습니다 없앰 없앱니다
  없어서 없어야 없었습니다 없으며 없으면 없으므로 없을 없음 없음을 없이 없이는 에는 에도 에러 에만 에서 에서는 에서만 에서의 에이전트 여기서 여기에서 여는 여는데 여러 여러번
  여부 여부를 여부에 여야 여유 여전히 역방향 역추적 역할 연결 연결과 연결되어 연결되지 연결된 연결됨 연결에 연결에서 연결은 연결을 연결의 연결이 연결하는 연결하는데 연결하려면
  연결하지 연결한 연결할 연결합니다 연관된 연도 연산 연산을 연산이 연산자 연산자가 연산자는 연속 열거 열거형 열기 열기를 열기에 열린 영구 영구적으로 영역 영역을 영역의 영향을
  예기치 예를 예상 예상되는 예상된 예상됩니다 예상치 예시 예약 예외 예전 예정입니다 예제 오는 오래 오래된 오류 오류가 오류는 오류로 오류를 오류에 오른쪽 오른쪽에 오버플로
  오버플로우 오브젝트 오브젝트가 오브젝트를 오브젝트의 오직 오프라인 오프셋 오프셋이 오픈 온라인 올바르게 올바르지 올바른 옮길 옵셋 옵션 옵션과 옵션도 옵션만 옵션에 옵션에는
  옵션에서 옵션에서도 옵션으로 옵션은 옵션을 옵션의 옵션이 옵션입니다 와야 와일드카드 완료 완료될 완전하지 완전한 완전히 외부 외부에 외의 왼쪽 요구 요소 요소가 요소는 요소로
  요소를 요소에 요소에서 요소의 요약 요약을 요청 요청된 요청에 요청을 요청이 요청한 요청할 요청합니다 요청했습니다 용도 용도로 용량 용량을 우선 우선순위 우선순위가 우선순위를
  운영 운영체제 원격 원래 원본 원본을 원하는 위치 위치가 위치는 위치로 위치를 위치에 위치에서 위치와 위치의 위하여 위한 위해 위험한 윈도우 유니코드 유닉스 유사 유일하지
  유일한 유지 유지됩니다 유지할 유지합니다 유형 유형과 유형에 유형은 유형을 유형의 유형이 유효 유효성 유효하지 유효한 유효합니다 으로 음수 음수가 음의 응답 응답을 응답이
  응용프로그램 의미 의미가 의미입니다 의미하고 의미합니다 의존 의존성 의존성을 의존성이 의한 의해 이거나 이것은 이고 이는 이더넷 이동 이동할 이동합니다 이러한 이런 이렇게 이를
  이름 이름과 이름만 이름에 이름에서 이름으로 이름은 이름을 이름의 이름이 이름이거나 이름이나 이름이어야 이름입니다 이며 이면 이미 이미지 이미지를 이벤트 이벤트를 이상 이상을
  이상의 이상이어야 이상한 이스케이프 이어야 이용하십시오 이용한 이유 이유로 이전 이전에 이전의 이제 이중 이지만 이진 이행 이후 이후로 이후에 익명 인덱스 인덱스가 인덱스는
  인덱스로 인덱스를 인쇄 인쇄합니다 인수 인수가 인수는 인수로 인수를 인수만 인식 인식되지 인식할 인용 인자 인자가 인자값은 인자는 인자로 인자를 인자에 인자에서 인자와 인자의
  인증 인증된 인증서 인증서가 인증서는 인증서를 인증서에 인증서와 인증서의 인증에 인증은 인증을 인증이 인증할 인지 인코딩 인코딩된 인코딩에 인코딩에서 인코딩을 인코딩이 인코딩할
  인터럽트 인터페이스 인터페이스가 인터페이스는 인터페이스를 인터페이스에 인터페이스에서 인터페이스의 인해 일관성이 일련 일반 일반적으로 일반적인 일부 일부가 일부만 일시 일시를
  일시적 일시적으로 일을 일이 일치 일치하는 일치하지 일치합니다 일치해야 일치해야합니다 읽고 읽기 읽기가 읽기를 읽기에 읽는 읽는데 읽습니다 읽어 읽어들이는데 읽어들일
  읽어들입니다 읽으려면 읽은 읽을 읽음 읽지 임시 임시로 임의 임의의 입니다 입력 입력에 입력에서 입력으로 입력을 입력의 입력이 입력하면 입력하십시오 입력하여 입력하지 입력한
  입력할 입출력 있거나 있게 있고 있기 있는 있는데 있는지 있다 있다고 있다면 있던 있도록 있습니다 있어야 있으며 있으면 있으므로 있을 있음 있음을 있지 있지만 자격 자동
  자동으로 자료 자료가 자료를 자료에 자르는 자를 자릅니다 자리 자보다 자세한 자세히 자식 자신의 자원 자원을 자원이 자유 자유롭게 자체 자체를 작거나 작동 작동하지 작동합니다
  작성 작습니다 작아야 작업 작업만 작업에 작업으로 작업은 작업을 작업의 작업이 작은 작을 작음 잘림 잘못 잘못되어 잘못되었거나 잘못되었습니다 잘못되었음 잘못된 잘못됨 잠글 잠금
  잠금을 장치 장치가 장치간 장치나 장치는 장치를 장치에 장치에서 장치와 장치의 재개 재귀 재귀적으로 재배치 재배포할 재부팅 재설정 재시도 재시작 재활용 저장 저장된 저장하는
  저장하지 저장할 저장합니다 저장해야 적습니다 적어도 적용 적용됩니다 적용할 적용합니다 적은 적이 적절하지 적절한 전까지 전달 전달을 전달할 전달합니다 전송 전송된 전송에 전송을
  전송할 전에 전역 전용 전용으로 전용입니다 전원 전원을 전의 전체 전체를 전환 전환할 전환합니다 절대 절전 점검 점검을 접근 접근에 접근이 접근하는 접근할 접두사 접두사가
  접두사를 접두어 접미사 접속 접속할 정규 정규식 정규식으로 정규식이 정규화 정렬 정보 정보가 정보는 정보로 정보를 정보에 정보의 정상 정상적으로 정수 정수가 정수로 정수를
  정수여야 정의 정의가 정의되어 정의되지 정의된 정의를 정의에 정의에서 정의하지 정의한 정의합니다 정의해야 정적 정지 정책 정책에 정책을 정책이 정확히 제거 제거하거나 제거하고
  제거하기 제거하는 제거하는데 제거하려면 제거하지 제거한 제거할 제거함 제거합니다 제거해야 제거했습니다 제공 제공되지 제공된 제공됨 제공하는 제공하지 제공한 제공할 제공합니다
  제대로 제목 제약 제어 제어를 제어하는 제어합니다 제외 제외하고 제외한 제외합니다 제품군 제한 제한된 제한시간 제한을 제한이 제한합니다 조건 조건에 조건을 조건이 조사할 조절
  조정 조정합니다 조합 조합입니다 조회 존재 존재하지 존재합니다 종결 종료 종료되었습니다 종료되지 종료됨 종료하지 종료합니다 종류 종류가 종류의 종속 좋습니다 주기 주기적으로
  주로 주석 주세요 주소 주소가 주소는 주소로 주소를 주소에 주소에서 주소와 주소의 주소입니다 주십시오 주어지지 주어진 주요 주의 주지 주파수 죽었습니다 죽었음 죽은 준비 준비가
  준비하는 줄바꿈 줄에 줄에서 줄을 줄의 줄이 줄입니다 중괄호 중단 중단되었습니다 중단된 중단됨 중단함 중단합니다 중단했습니다 중복 중복되어 중복되었습니다 중복된 중복됨 중에
  중요 중이 중인 중일 중입니다 중지 중지됨 중지하려면 중지함 중지합니다 중첩 즉시 증가 증명 증명을 증분 지금 지난 지닌 지시 지시어 지시자 지역 지연 지연을 지우기 지우는
  지우려면 지우지 지울 지웁니다 지원 지원되지 지원을 지원이 지원하는 지원하지 지원합니다 지웠습니다 지점 지정 지정되어 지정되었습니다 지정되지 지정된 지정될 지정됨 지정됩니다
  지정은 지정을 지정이 지정자가 지정하거나 지정하고 지정하기 지정하는 지정하면 지정하십시오 지정하여 지정하지 지정한 지정할 지정합니다 지정해야 지정해야합니다 지정했습니다 지정했을
  지정했지만 직렬 직접 직접적인 진단 진수 진수가 진수로 진입 진행 진행할 진행합니다 질의 집합 집합을 짝이 짧습니다 짧은 차단 차단합니다 참고 참고하십시오 참조 참조가 참조된
  참조를 참조에 참조하는 참조하십시오 참조하지 참조할 참조합니다 찾기 찾는 찾는데 찾습니다 찾았습니다 찾은 찾을 찾지 채널 채운 채움 채웁니다 처럼 처리 처리가 처리는 처리를
  처리에 처리하기 처리하는 처리하는데 처리하지 처리한 처리할 처리합니다 처음 처음부터 처음에 첫번째 청크 체인 체인에 체크섬 체크포인트 초과 초과되었습니다 초과로 초과하면 초과할
  초과함 초과합니다 초과했습니다 초기 초기화 초기화를 초기화하는데 초기화할 초기화합니다 최근 최대 최대값 최대한 최상위 최소 최소한 최신 최신의 최신화 최종 추가 추가로 추가적인
  추가하거나 추가하는 추가하려면 추가하여 추가하지 추가할 추가합니다 추적 추적을 추적합니다 추천 추출 추출할 추출합니다 출력 출력과 출력에 출력에서 출력으로 출력을 출력하고
  출력하는 출력하지 출력할 출력함 출력합니다 충돌 충돌이 충돌합니다 충분하지 충분한 취급합니다 취소 취소하려면 취소하지 취소했습니다 취합니다 치명적 치명적인 카드 카드를 카운트
  캐리지 캐쉬 캐시 캐시가 캐시를 캐시에 커널 커널에서 커널은 커널이 커밋 커야 컨테이너 컨테이너에서 컨텍스트 컨텍스트를 컨텍스트에서 컨트롤 컴파일 컴파일한 컴퓨터 컴퓨터에
  켭니다 코드 코드가 코드로 코드를 코어 콜론 콜론이 콜백 콜백을 쿠키 쿠키를 쿼리 쿼리를 쿼리에 쿼리의 큐에 크거나 크기 크기가 크기는 크기를 크기보다 크기에 크기의 크기입니다
  크면 클라이언트 클라이언트가 클라이언트에 클라이언트에서 클라이언트의 클래스 클래스가 클래스는 클래스를 클래스의 클론 큽니다 키가 키나 키는 키를 키보드 키에 키에서 키와 키워드
  키워드를 키의 킬로바이트 타겟 타이머 타이밍 타임 타임스탬프 타임스탬프를 타입 타입이 탐색 탐색을 탐색할 태그 태그가 태그를 터널링 터미널 터미널에 터미널에서 터미널을 테스트
  테이블 테이블만 테이블에 테이블에서 테이블을 테이블의 테이블이 텍스트 텍스트를 템플릿에 토큰 토큰이 통계 통계를 통과 통신 통한 통합 통해 트리 트리거 트리를 특별 특별한
  특성이 특수 특정 틀렸습니다 파싱 파악할 파이프 파이프로 파이프를 파이프에서 파일 파일과 파일도 파일들을 파일로 파일만 파일보다 파일시스템 파일시스템을 파일에 파일에서 파일은
  파일을 파일의 파일이 파일이나 파일이름 파일입니다 파티션 파티션은 파티션을 파티션이 패딩 패밀리 패밀리가 패밀리를 패키지 패키지가 패키지는 패키지를 패키지에서 패키지의
  패키지입니다 패킷 패킷을 패턴 패턴에 패턴을 패턴의 퍼센트 펌웨어 페이지 페이지가 페이지는 페이지를 페이지에서 페이지의 편집 편집기 편집기를 편집할 편집합니다 평균 포기합니다
  포맷 포맷을 포워딩을 포인터 포인트 포크 포트 포트가 포트를 포트에서 포함 포함되어 포함되어야 포함되지 포함된 포함될 포함하는 포함하지 포함할 포함합니다 포함해야 표시 표시가
  표시되는 표시되지 표시된 표시를 표시하고 표시하는 표시하려면 표시하지 표시한 표시할 표시합니다 표준 표준출력 표준출력으로 표현식 표현식에 표현식은 표현식을 표현식이 표현이
  표현할 푸는데 풀기 프레임 프로그램 프로그램에 프로그램에서 프로그램으로 프로그램은 프로그램을 프로그램의 프로그램이 프로세서 프로세서를 프로세스 프로세스가 프로세스를 프로세스만
  프로세스에 프로세스에서 프로세스의 프로토콜 프로토콜을 프로토콜이 프로파일 프로파일을 프록시 프록시를 프롬프트 프롬프트에서 프리픽스를 플래그 플래그가 플래그는 플래그를 플래그와
  플랫폼 플랫폼에서 플랫폼에서는 플러그인 플러그인이 피어 피어를 피연산자 피연산자가 필드 필드가 필드는 필드를 필드에 필드의 필수 필수적인 필요 필요가 필요로 필요하면 필요하지
  필요하지만 필요한 필요할 필요함 필요합니다 필터 필터가 필터는 필터를 필터링 하거나 하고 하기 하나 하나가 하나는 하나로 하나를 하나만 하나여야 하나의 하나입니다 하는 하는데
  하는지 하단 하도록 하드 하드웨어 하려고 하려면 하며 하면 하시겠습니까 하십시오 하여 하위 하지 하지만 하한 한가지 한개의 한계 한계에 한번 할당 할당되지 할당된 할당에 할당을
  할당하기 할당하는데 할당할 함께 함수 함수가 함수를 함수에 함수의 합니다 합칩니다 항목 항목과 항목만 항목에 항목으로 항목은 항목을 항목의 항목이 항목입니다 항상 해결 해당
  해당하는 해당합니다 해서 해석 해석에 해석을 해석할 해석합니다 해쉬 해시 해야 해제 해제를 해제하는 해제할 해제합니다 핸들 핸들러 핸들러를 핸들이 했습니다 했을 행에 행에서
  행은 행을 행의 행이 향상 허가 허용 허용되는 허용되지 허용된 허용됩니다 허용하는 허용하지 허용할 허용합니다 헤더 헤더가 헤더를 헤더에 헤더의 현재 현재의 협상 형식 형식과
  형식에 형식에서 형식으로 형식은 형식을 형식의 형식이 형식이어야 형식입니다 형태 형태를 형태의 호스트 호스트가 호스트는 호스트로 호스트를 호스트에 호스트에서 호스트의 호스트이름
  호출 호출에 호출에서 호출을 호출이 호출할 호출합니다 호환 호환되지 호환성 호환성을 호환하지 혹은 홈페이지 화면 화면을 확인 확인에 확인을 확인하기 확인하는 확인하려면
  확인하십시오 확인하지 확인할 확인합니다 확장 확장된 확장은 확장을 확장자 확장할 확장합니다 환경 환경변수를 환경에 환경에서 환경으로 환경이 활성 활성화 활성화되어 활성화되지
  활성화된 활성화됨 활성화됩니다 활성화하려면 활성화할 활성화합니다 활용 활용하려면 활용할 활용합니다 회전 횟수 횟수를 효과가 후보가 후에 후위 희소 힌트
